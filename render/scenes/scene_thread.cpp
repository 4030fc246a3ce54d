#include "render/scenes/scene_thread.h"

#include <utility>

namespace endplate {

SceneThread::SceneThread() : thread_([this](const std::stop_token& stop) { run(stop); }) {}

void SceneThread::request(SceneState state, OnPicture onPicture) {
  const std::scoped_lock lock(mutex_);
  waiting_ = {.state = std::move(state), .onPicture = std::move(onPicture)};
  requested_.notify_one();
}

std::optional<SceneThread::Request> SceneThread::next(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  requested_.wait(lock, stop, [this] { return waiting_.has_value(); });
  return stop.stop_requested() ? std::nullopt : std::exchange(waiting_, {});
}

void SceneThread::run(const std::stop_token& stop) {
  std::optional<SpineScene> scene;
  while (const auto request = next(stop)) {
    if (!scene) scene.emplace();
    request->onPicture(scene->render(request->state));
  }
}

}  // namespace endplate
