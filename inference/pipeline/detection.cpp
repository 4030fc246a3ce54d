#include "inference/pipeline/detection.h"

#include "core/spine/level_counting.h"
#include "core/volume/sampling.h"
#include "inference/pipeline/chain.h"
#include "inference/pipeline/head_end.h"
#include "inference/pipeline/search.h"

namespace endplate {
namespace {

/// How much of its surroundings a body is judged by, in millimetres.
constexpr double kContext = 76;
/// A spine's own curves and a tilted C-arm stay within this many degrees of the tags; lying on the side does
/// not.
constexpr double kMostTurn = 60;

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

double degreesOf(const Mat3& turn) { return degrees(Eigen::AngleAxisd(turn).angle()); }

std::vector<Vertebra> chainIn(const Volume& volume, const Search& search, const Mat3& axes,
                              const Eigen::AlignedBox3d& bounds, const Work& work) {
  std::vector<Vertebra> bodies = search.bodiesIn(axes, bounds, work);
  std::erase_if(bodies, [&](const Vertebra& body) {
    return !hasData(valueAt(volume, body.pose.centroid)) && !liesInGap(volume, body.pose.centroid);
  });
  return chainOf(std::move(bodies));
}

/// Looks at the surroundings of a chain, in which the spine is known to stand upright along `axes`.
std::vector<Vertebra> chainNear(const Volume& volume, const Search& search, std::span<const Vertebra> known,
                                const Mat3& axes, const Work& work) {
  Eigen::AlignedBox3d near;
  for (const Vertebra& body : known) near.extend(axes.transpose() * body.pose.canalCentre);
  const Vec3 margin = kContext * Vec3(0.8, 0.8, 1.3);
  std::vector<Vertebra> bodies =
      chainIn(volume, search, axes, {near.min() - margin, near.max() + margin}, work);
  if (bodies.empty() || meanAxes(bodies).col(2).dot(axes.col(2)) > 0) return bodies;
  for (Vertebra& body : bodies) body.pose.axes = upsideDown(body.pose.axes);
  std::ranges::reverse(bodies);
  return bodies;
}

/// Several sure bodies that lie about supine along the axes that they were sought in.
bool isConvincing(const std::vector<Vertebra>& chain, const Mat3& axes) {
  return totalConfidence(chain) > std::max(2.5, 0.8 * static_cast<double>(chain.size())) &&
         degreesOf(axes.transpose() * meanAxes(chain)) < kMostTurn;
}

Spine spineOf(std::vector<Vertebra> chain) {
  int id = 0;
  for (Vertebra& body : chain) body.id = ++id;
  Spine spine = countLevels(std::move(chain));
  if (const double turn = spine.vertebrae.empty() ? 0 : degreesOf(meanAxes(spine.vertebrae));
      turn > kMostTurn) {
    spine.findings.push_back({.code = SpineFinding::Code::AnatomyContradictsTags, .number = turn});
  }
  return spine;
}

}  // namespace

Spine findVertebrae(const Volume& volume, const Model& model, const Work& work) {
  refuseImplausibleSize(volume.grid());
  const Search search(volume, {.end = volume.grid().size}, model);
  const Mat3 scanAxes = nearestToPatientAxes(volume.grid().direction);
  const Eigen::AlignedBox3d everything = boundsAlong(scanAxes, volume.grid());
  std::vector<Vertebra> chain = chainIn(volume, search, scanAxes, everything, work.part(0.1, 0.75));

  // The detector knows a supine patient best, and can take a few bodies of a prone one for supine. Unless
  // it has found a long spine, it looks at the scan rolled over as well.
  const bool convinced = isConvincing(chain, scanAxes);
  for (const double roll : {180.0, 90.0, 270.0}) {
    if (model.method != Method::Yolo || (convinced && chain.size() > 6)) break;
    const Mat3 rolled = scanAxes * rotationAbout(Vec3::UnitZ(), roll);
    std::vector<Vertebra> other =
        chainIn(volume, search, rolled, boundsAlong(rolled, volume.grid()), {.stop = work.stop});
    const bool settled = isConvincing(other, rolled);
    const double toBeat =
        convinced ? totalConfidence(chain) + 1.5 : totalConfidence(chain) * (settled ? 0.7 : 1);
    if (totalConfidence(other) > toBeat) chain = std::move(other);
    if (settled || convinced) break;
  }

  // The detector is at its best on an upright spine that sets the grey scale. If the first look was not
  // like that, it takes a second.
  if (!chain.empty() && model.method == Method::Yolo) {
    Mat3 upright = meanAxes(chain);
    if (degreesOf(upright) > kMostTurn && isUpsideDown(volume, chain, model, work))
      upright = upsideDown(upright);
    const bool turned = degreesOf(scanAxes.transpose() * upright) > 25;
    if (turned || degreesOf(meanAxes(chain)) > kMostTurn ||
        everything.sizes().head<2>().maxCoeff() > 3 * kContext) {
      chain = chainNear(volume, search, chain, turned ? upright : scanAxes, work.part(0.75, 1));
    }
    // A steep first look can leave the second one still askew.
    if (turned && !chain.empty() && degreesOf(upright.transpose() * meanAxes(chain)) > 20) {
      chain = chainNear(volume, search, chain, meanAxes(chain), {.stop = work.stop});
    }
  }
  work.report(1);
  return spineOf(std::move(chain));
}

Spine findAlong(const Volume& volume, const Spine& found, const Mat3& axes, const Model& model,
                const Work& work) {
  const Search search(volume, {.end = volume.grid().size}, model);
  return spineOf(chainNear(volume, search, found.vertebrae, axes, work));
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
