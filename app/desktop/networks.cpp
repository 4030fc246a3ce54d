#include "app/desktop/networks.h"

#include <mutex>

#include "inference/pipeline/second_opinion.h"
#include "ui/viewmodels/analysis_settings.h"

namespace endplate {
namespace {

class LazyModel {
 public:
  /// A failure is not remembered: the next call tries again.
  std::shared_ptr<const Model> get() {
    const std::scoped_lock lock(mutex_);
    if (const Method method = chosenMethod(); !model_ || method != method_) {
      model_ = loadModel({}, Device::Auto, method);
      method_ = method;
    }
    return model_;
  }

 private:
  std::mutex mutex_;
  Method method_{};
  std::shared_ptr<const Model> model_;
};

Keep keepOf(const VertebraMarks& marks) {
  if (marks.ownAxes) return Keep::Pose;
  return marks.ownCentroid ? Keep::Centroid : Keep::Nothing;
}

}  // namespace

AnalysisFunctions shippedNetworks() {
  const auto model = std::make_shared<LazyModel>();
  return {
      .modelVersion = [model] { return modelVersion(*model->get()); },
      .find = [model](const Volume& volume,
                      const Work& work) { return findVertebrae(volume, *model->get(), work); },
      .segment =
          [model](const Volume& volume, const Spine& found, const Work& work,
                  const AnalysisFunctions::OnVertebra& onSegmented) {
            return segmentVertebrae(volume, found, *model->get(), work, onSegmented);
          },
      .vertebraAt = [model](const Volume& volume, const Vec3& point,
                            const Work& work) { return vertebraAt(volume, *model->get(), point, work); },
      .segmentOne =
          [model](const Volume& volume, const Vertebra& vertebra, const VertebraMarks& marks,
                  const Work& work) {
            return segmentVertebra(volume, vertebra, *model->get(), keepOf(marks), work);
          },
      .secondOpinion =
          [model](const Volume& volume, const Spine& spine, const Work& work) {
            return withSecondOpinion(volume, spine, *model->get(), work);
          },
  };
}

}  // namespace endplate
