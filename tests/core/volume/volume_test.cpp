#include <QTest>

#include "core/execution/parallel.h"
#include "core/volume/blur.h"
#include "core/volume/grey_scale.h"
#include "core/volume/run_sampling.h"
#include "core/volume/sampling.h"

using namespace endplate;

namespace {

Grid obliqueLeftHanded() {
  return Grid::centredOn(Vec3(10, -20, 30), Index3(40, 36, 20), Vec3(0.5, 0.6, 2),
                         rotationAbout(Vec3(1, 2, 3), 35) * Vec3(-1, 1, 1).asDiagonal());
}

double ramp(const Vec3& point) { return point.dot(Vec3(3, -2, 5)); }

Volume rampOn(const Grid& grid) {
  Image<float> image(grid);
  forEachVoxel(grid, [&](int i, int j, int k) {
    image(i, j, k) = static_cast<float>(ramp(grid.toWorld(Vec3(i, j, k))));
  });
  return {.image = std::move(image)};
}

/// Air, soft tissue and a tenth of bone, in Hounsfield units.
std::vector<float> torsoSample() {
  std::vector<float> sample;
  for (int n = 0; n < 1000; ++n) {
    const auto spread = static_cast<float>(n * 37 % 100);
    sample.push_back(n < 300 ? -1000 + (spread / 5)
                             : spread + (n < 900 ? 0 : 3 * static_cast<float>(n - 850)));
  }
  return sample;
}

}  // namespace

class VolumeTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void resamplingAndShrinkingKeepEveryValueInPlace() {
    const Volume volume = rampOn(obliqueLeftHanded());
    const Grid target = Grid::centredOn(volume.grid().centre(), Index3::Constant(6), Vec3::Ones(),
                                        rotationAbout(Vec3(0, 1, 1), 20));
    const IndexBox box{.first = Index3(3, 1, 2), .end = Index3(39, 34, 19)};
    for (const auto& image : {resample(volume, target), resample(shrink(volume, 2), target),
                              resample(shrink(volume, 2, box), target)}) {
      forEachVoxel(target, [&](int i, int j, int k) {
        QVERIFY(std::abs(image(i, j, k) - ramp(target.toWorld(Vec3(i, j, k)))) < 0.01);
      });
    }
  }

  void noDataIsNeverBlendedIn() {
    Image<std::int16_t> image({.size = Index3(1, 1, 3)}, 100);
    image(0, 0, 1) = kNoData<std::int16_t>;
    QCOMPARE(sampleAt(image, 0, 0, 0.49F), 100.0F);
    QVERIFY(!hasData(sampleAt(image, 0, 0, 0.51F)));
    QCOMPARE(sampleAt(image, 0, 0, 2.49F), 100.0F);
    QVERIFY(!hasData(sampleAt(image, 0, 0, 2.51F)));
  }

  void aRowIsSampledLikeItsPointsAtEdgesAndBesideNoData() {
    for (const int slices : {1, 2, 20}) {
      Image<std::int16_t> image(Grid{.size = {40, 36, slices}});
      forEachVoxel(image.grid(), [&](int i, int j, int k) {
        image(i, j, k) = i + j < 20 ? kNoData<std::int16_t>
                                    : static_cast<std::int16_t>(((i * 37) + (j * 11) + (k * 53)) % 200);
      });
      const Vec3 start(-3.13, -2.31, -0.77);
      const Vec3 step(0.47, 0.41, 0.0131 * slices);
      std::vector<float> row(101);
      sampleRow(image, start, step, row);
      QVERIFY(std::ranges::any_of(row, [](float value) { return value > 0; }));
      for (int n = 0; n < std::ssize(row); ++n) {
        const float expected = sampleAt(image, start + step * n);
        QCOMPARE(hasData(row[n]), hasData(expected));
        QVERIFY(!hasData(expected) || std::abs(row[n] - expected) < 0.01);
      }
    }
  }

  void blurSpreadsByMillimetres() {
    Image<float> point({.size = Index3(41, 21, 21), .spacing = Vec3(0.5, 1, 1)}, 0);
    point(20, 10, 10) = 1;
    const Image<float> spread = blurred(std::move(point), 2);
    QVERIFY(std::abs((spread(24, 10, 10) / spread(20, 10, 10)) - std::exp(-0.5)) < 1e-4);
    QCOMPARE(spread(24, 10, 10), spread(20, 10, 8));
  }

  void greyScaleFollowsALinearChange() {
    std::vector<float> sample = torsoSample();
    const GreyScale before = greyScaleOf(sample);
    QVERIFY(before.tissue > 30 && before.tissue < 80);
    for (float& value : sample) value = (0.25F * value) + 5000;
    const GreyScale after = greyScaleOf(sample);
    QVERIFY(std::abs(after.tissue - ((0.25F * before.tissue) + 5000)) < 0.01F);
    QVERIFY(std::abs(after.contrast - (0.25F * before.contrast)) < 0.01F);
  }

  void greyScaleLeavesOutPaddingAndMetal() {
    std::vector<float> sample = torsoSample();
    const GreyScale clean = greyScaleOf(sample);
    sample.insert(sample.end(), 700, -30000);
    sample.insert(sample.end(), 200, kNoData<float>);
    sample.insert(sample.end(), 8, 20000);
    const GreyScale dirty = greyScaleOf(sample);
    QVERIFY(std::abs(dirty.tissue - clean.tissue) < 5);
    QVERIFY(std::abs((dirty.contrast / clean.contrast) - 1) < 0.15F);
  }

  void parallelWorkReportsItsFirstFailure() {
    try {
      parallelFor(100, [](int n) {
        if (n >= 40) throw std::runtime_error(std::to_string(n));
      });
      QFAIL("Nothing was thrown");
    } catch (const std::runtime_error& error) {
      QCOMPARE(error.what(), "40");
    }
  }
};

QTEST_APPLESS_MAIN(VolumeTest)
#include "volume_test.moc"
