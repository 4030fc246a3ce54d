#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "render/scenes/spine_scene.h"

namespace endplate {

/// Owns a SpineScene and its OpenGL context on a thread of their own, since one frame of software OpenGL
/// can take longer than the GUI thread may pause.
class SceneThread {
 public:
  /// Called on the scene's thread; with nothing if the scene cannot be drawn.
  using OnPicture = std::function<void(std::optional<Picture>)>;

  SceneThread();

  /// Replaces a request that has not been begun.
  void request(SceneState state, OnPicture onPicture);

 private:
  struct Request {
    SceneState state;
    OnPicture onPicture;
  };

  void run(const std::stop_token& stop);
  std::optional<Request> next(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any requested_;
  std::optional<Request> waiting_;
  std::jthread thread_;
};

}  // namespace endplate
