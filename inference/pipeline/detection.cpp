#include "core/spine/level_counting.h"
#include "core/volume/sampling.h"
#include "inference/pipeline/chain.h"
#include "inference/pipeline/search.h"

namespace endplate {
namespace {

/// How much of its surroundings a body is judged by, in millimetres.
constexpr double kContext = 76;

/// The scan's own axes, renamed and turned round so that they lie nearest to the patient's.
Mat3 nearestToPatientAxes(const Mat3& direction) {
  Mat3 remaining = direction;
  Mat3 axes;
  for (int n = 0; n < 3; ++n) {
    Eigen::Index patientAxis = 0;
    Eigen::Index scanAxis = 0;
    remaining.cwiseAbs().maxCoeff(&patientAxis, &scanAxis);
    axes.col(patientAxis) = direction.col(scanAxis) * (direction(patientAxis, scanAxis) < 0 ? -1 : 1);
    remaining.row(patientAxis).setZero();
    remaining.col(scanAxis).setZero();
  }
  return axesFrom(axes.col(0), axes.col(2));
}

void refuseImplausibleSize(const Grid& grid) {
  const Vec3 extent = grid.spacing.cwiseProduct(grid.size.cast<double>());
  if (extent.maxCoeff() > 3000 || extent.prod() > 2e9) {
    throw ModelError(
        "The scan measures over 3 metres or 2 cubic metres, so its voxel size cannot be in millimetres");
  }
}

}  // namespace

Spine findVertebrae(const Volume& volume, const Model& model, const Work& work) {
  refuseImplausibleSize(volume.grid());
  const Search search(volume, {.end = volume.grid().size}, model);
  const auto chainIn = [&](const Mat3& axes, const Eigen::AlignedBox3d& bounds, const Work& part) {
    std::vector<Vertebra> bodies = search.bodiesIn(axes, bounds, part);
    std::erase_if(bodies,
                  [&](const Vertebra& body) { return !hasData(valueAt(volume, body.pose.centroid)); });
    return chainOf(std::move(bodies));
  };
  const Mat3 scanAxes = nearestToPatientAxes(volume.grid().direction);
  const Eigen::AlignedBox3d everything = boundsAlong(scanAxes, volume.grid());
  std::vector<Vertebra> chain = chainIn(scanAxes, everything, work.part(0.1, 0.75));

  // The detector is at its best on an upright spine that sets the grey scale. If the first look was not
  // like that, it takes a second.
  if (!chain.empty() && model.method == Method::Yolo) {
    const Mat3 upright = meanAxes(chain);
    const bool turned = degrees(Eigen::AngleAxisd(scanAxes.transpose() * upright).angle()) > 25;
    if (turned || everything.sizes().head<2>().maxCoeff() > 3 * kContext) {
      const Mat3 axes = turned ? upright : scanAxes;
      Eigen::AlignedBox3d near;
      for (const Vertebra& body : chain) near.extend(axes.transpose() * body.pose.canalCentre);
      const Vec3 margin = kContext * Vec3(0.8, 0.8, 1.3);
      chain = chainIn(axes, {near.min() - margin, near.max() + margin}, work.part(0.75, 1));
    }
  }

  int id = 0;
  for (Vertebra& body : chain) body.id = ++id;
  Spine spine = countLevels(std::move(chain));
  if (!spine.vertebrae.empty()) {
    // A spine's own curves and a tilted C-arm stay below this; lying on the side does not.
    constexpr double kMostTurn = 60;
    const double turn = degrees(Eigen::AngleAxisd(meanAxes(spine.vertebrae)).angle());
    if (turn > kMostTurn)
      spine.findings.push_back({.code = SpineFinding::Code::AnatomyContradictsTags, .number = turn});
  }
  work.report(1);
  return spine;
}

Vertebra vertebraAt(const Volume& volume, const Model& model, const Vec3& centroid, const Work& work) {
  Vertebra vertebra;
  vertebra.evidence.fill(1.0F / kLookCount);
  vertebra.pose.canalCentre = 0.8 * vertebra.pose.bodySize.y() * Vec3::UnitY();
  const Mat3 axes = nearestToPatientAxes(volume.grid().direction);
  const Grid around = Grid::centredOn(centroid, Index3::Constant(2), Vec3::Constant(2 * kContext), axes);
  if (const IndexBox box = overlap(volume.grid(), around); !box.empty()) {
    const std::vector<Vertebra> bodies =
        Search(volume, box, model).bodiesIn(axes, boundsAlong(axes, around), work);
    // Where the detector missed this one, a sure neighbour lends its axes.
    const auto nearest = std::ranges::min_element(bodies, {}, [&](const Vertebra& body) {
      return ((body.pose.centroid - centroid).norm() + 5) / body.confidence;
    });
    if (nearest != bodies.end()) vertebra = *nearest;
  }
  vertebra.pose.canalCentre += centroid - vertebra.pose.centroid;
  vertebra.pose.centroid = centroid;
  vertebra.confidence = 1;
  return countLevels({vertebra}, false).vertebrae.front();
}

}  // namespace endplate
