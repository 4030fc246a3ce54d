#include <QProcess>
#include <QTest>
#include <numeric>

#include "core/volume/sampling.h"
#include "render/scenes/grey_layer.h"
#include "render/scenes/outline_layer.h"
#include "render/scenes/slice_scene.h"
#include "render/scenes/spine_scene.h"
#include "render/scenes/straight_spine.h"

namespace endplate {
namespace {

/// Oblique, left-handed and with oblong voxels.
Grid awkwardGrid() {
  Mat3 direction = rotationAbout({1, 2, 3}, 35);
  direction.col(1) *= -1;
  return Grid::centredOn({10, -20, 30}, {90, 70, 50}, {0.9, 1.1, 1.6}, direction);
}

template <class T>
Image<T> ripples() {
  Image<T> image(awkwardGrid());
  forEachVoxel(image.grid(), [&](int i, int j, int k) {
    image(i, j, k) =
        i + j < 25 ? kNoData<T> : static_cast<T>(500 * std::sin((i * 0.4) + (j * 0.3) - (k * 0.7)));
  });
  return image;
}

std::shared_ptr<const Mask> ball(const Vec3& centre, double radius) {
  Mask mask(Grid::centredOn(centre, Index3::Constant(40), Vec3::Ones(), rotationAbout({3, 1, 2}, 25)));
  forEachVoxel(mask.grid(), [&](int i, int j, int k) {
    const double depth = radius - (mask.grid().toWorld(Vec3(i, j, k)) - centre).norm();
    mask(i, j, k) = static_cast<std::int8_t>(std::lround(std::clamp(depth * 50, -127.0, 127.0)));
  });
  return std::make_shared<const Mask>(std::move(mask));
}

template <class Holds>
std::vector<Vec2> pixelsWhere(const Picture& picture, Holds holds) {
  std::vector<Vec2> found;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (holds(picture(x, y))) found.emplace_back(x + 0.5, y + 0.5);
    }
  }
  return found;
}

Vec2 meanOf(const std::vector<Vec2>& pixels) {
  return std::accumulate(pixels.begin(), pixels.end(), Vec2(0, 0)) / static_cast<double>(pixels.size());
}

}  // namespace

class ScenesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void planesAreShownRadiologically() {
    const auto edges = [](Plane plane) {
      const ViewFrame frame = ViewFrame::of(plane, Mat3::Identity(), Vec3::Zero(), 100, 100, 100);
      std::string letters;
      for (const Vec2& edge : {Vec2(0, 50), Vec2(100, 50), Vec2(50, 0), Vec2(50, 100)}) {
        letters += lettersOf(frame.toWorld(edge), Mat3::Identity());
      }
      return letters;
    };
    QCOMPARE(edges(Plane::Axial), "RLAP");
    QCOMPARE(edges(Plane::Coronal), "RLSI");
    QCOMPARE(edges(Plane::Sagittal), "APSI");
    QCOMPARE(lettersOf(rotationAbout(Vec3::UnitX(), 35) * -Vec3::UnitY(), Mat3::Identity()), "AI");
    QCOMPARE(lettersOf(Vec3::UnitX(), rotationAbout(Vec3::UnitZ(), 180)), "R");
  }

  void everyPixelIsTheTrilinearValue() {
    const GreyWindow window{.level = 50, .width = 800};
    for (const Volume& volume :
         {Volume{.image = ripples<std::int16_t>()}, Volume{.image = ripples<float>()}}) {
      for (const Plane plane : kPlanes) {
        const ViewFrame frame =
            ViewFrame::of(plane, rotationAbout({2, -1, 1}, 20), {5, -22, 33}, 110, 333, 301);
        Picture picture;
        drawGrey(volume, frame, window, picture);
        int wrong = 0;
        int lit = 0;
        for (int n = 0; n < frame.width * frame.height; ++n) {
          const int row = n / frame.width;
          const float value = valueAt(volume, frame.toWorld({(n % frame.width) + 0.5, row + 0.5}));
          const double expected = hasData(value) ? std::clamp((value + 350.0) / 800 * 255, 0.0, 255.0) : 0;
          wrong += std::abs((picture.pixels[n] & 255U) - expected) > 0.6 ? 1 : 0;
          lit += expected > 0 ? 1 : 0;
        }
        QCOMPARE_GT(lit, 20'000);
        // Exactly on the rim of the data, rounding may decide either way.
        QCOMPARE_LE(wrong, 3);
      }
    }
  }

  void aGapIsStripedAndNeverFilledIn() {
    Image<std::int16_t> image(Grid{.size = {40, 40, 40}}, 1000);
    std::fill(&image(0, 0, 15), &image(0, 0, 25), kNoData<std::int16_t>);
    const Volume volume{.image = std::move(image), .gaps = {{.first = 15, .count = 10}}};
    const ViewFrame frame =
        ViewFrame::of(Plane::Coronal, Mat3::Identity(), volume.grid().centre(), 50, 200, 200);
    Picture picture;
    drawGrey(volume, frame, {.level = 0, .width = 100}, picture);
    const auto stripes = pixelsWhere(picture, [](Colour colour) { return colour == kGapColour; });
    const auto anatomy =
        pixelsWhere(picture, [](Colour colour) { return colour != kGapColour && colour != kBlack; });
    QCOMPARE_GT(stripes.size(), 1500U);
    QCOMPARE(anatomy.size(), 160U * 120U);
    const auto missing = [&](const Vec2& pixel) { return liesInGap(volume, frame.toWorld(pixel)); };
    QVERIFY(std::ranges::all_of(stripes, missing));
    QVERIFY(std::ranges::none_of(anatomy, missing));
  }

  void aSlabShowsWhatLiesWithinIt() {
    Image<std::int16_t> image(Grid{.size = {40, 40, 40}}, 0);
    image(10, 10, 24) = image(30, 30, 27) = 1000;
    const Volume volume{.image = std::move(image)};
    const ViewFrame frame = ViewFrame::of(Plane::Axial, Mat3::Identity(), {19.5, 19.5, 20}, 40, 40, 40);
    Picture picture;
    drawSlice(volume, {.frame = frame, .window = {.level = 500, .width = 1000}, .slab = 10}, picture);
    const auto bright = pixelsWhere(picture, [](Colour colour) { return colour != kBlack; });
    QVERIFY(bright == std::vector{Vec2(10.5, 10.5)});
  }

  void aCurvedSpineIsPulledStraight() {
    // A tube along an arc, and a thinner one beside it on the patient's left.
    constexpr double kRadius = 150;
    Image<std::int16_t> image(
        Grid::centredOn({kRadius - 10, 0, 0}, {100, 20, 170}, Vec3::Ones(), Mat3::Identity()));
    forEachVoxel(image.grid(), [&](int i, int j, int k) {
      const Vec3 at = image.grid().toWorld(Vec3(i, j, k));
      const double left = std::hypot(at.x(), at.z()) - kRadius;
      image(i, j, k) =
          static_cast<std::int16_t>((std::abs(left) < 5 ? 1000 : 0) + (std::abs(left - 15) < 2 ? 1000 : 0));
    });
    Spine spine;
    for (const double angle : {-24, -12, 0, 12, 24}) {
      const Mat3 axes = rotationAbout(Vec3::UnitY(), angle);
      spine.vertebrae.push_back({.pose = {.centroid = axes.col(0) * kRadius, .axes = axes}});
    }
    const StraightSpine straight(spine);
    Picture picture;
    picture.resize(60, static_cast<int>(straight.length()));
    straight.draw({.image = std::move(image)}, Plane::Coronal, {.level = 500, .width = 10}, picture);
    for (int y = static_cast<int>(straight.positions().front()); y < straight.positions().back(); ++y) {
      for (const int x : {27, 33, 45}) QCOMPARE(picture(x, y), 0xffffffff);
      for (const int x : {15, 22, 38}) QCOMPARE(picture(x, y), kBlack);
    }
  }

  void anOutlineLiesOnTheSurface() {
    const Vec3 centre(12, -7, 6);
    const ViewFrame frame = ViewFrame::of(Plane::Axial, Mat3::Identity(), Vec3::Zero(), 80, 400, 400);
    Picture picture{.width = 400, .height = 400, .pixels = std::vector(160'000, kBlack)};
    const std::array shapes{Shape{.mask = ball(centre, 10), .colour = 0xffffffff, .selected = true}};
    drawOutlines(shapes, frame, 2, picture);
    const auto line = pixelsWhere(picture, [](Colour colour) { return (colour & 255U) > 128; });
    QCOMPARE_GT(line.size(), 450U);
    for (const Vec2& pixel : line) QCOMPARE_LT(std::abs((frame.toWorld(pixel) - centre).norm() - 10), 0.3);
    QCOMPARE_LT((meanOf(line) - Vec2(260, 165)).norm(), 0.5);
  }

  void theNearestVertebraIsPicked() {
    const Spine spine{
        .vertebrae = {{.id = 1, .mask = ball({0, 30, 0}, 12)}, {.id = 2, .mask = ball({0, 0, 0}, 6)}}};
    const ViewFrame front = ViewFrame::of(Plane::Coronal, Mat3::Identity(), Vec3::Zero(), 100, 100, 100);
    QCOMPARE(vertebraSeenAt(spine, front, {50, 50}), 2);
    QCOMPARE(vertebraSeenAt(spine, front, {59, 50}), 1);
    QVERIFY(!vertebraSeenAt(spine, front, {70, 50}));
    QCOMPARE(vertebraUnder(spine, {0, 25, 5}), 1);
    QVERIFY(!vertebraUnder(spine, {0, 12, 0}));
  }

  void withoutOpenGlThereIsNoPictureAndNoCrash() {
    if (qEnvironmentVariableIsSet("ENDPLATE_TEST_WITHOUT_DRIVERS")) {
      if (SpineScene().render({.frame = {.width = 50, .height = 50}})) QSKIP("OSMesa cannot be hidden");
      return;
    }
    // Drivers are chosen once, so it takes a process of its own.
    QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
    bare.remove("DISPLAY");
    bare.insert("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    bare.insert("ENDPLATE_TEST_WITHOUT_DRIVERS", "1");
    QProcess child;
    child.setProcessEnvironment(bare);
    child.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
    QVERIFY(child.waitForFinished());
    QCOMPARE(child.exitStatus(), QProcess::NormalExit);
    QCOMPARE(child.exitCode(), 0);
  }

  void theSceneShowsAMeshWhereTheFrameSaysAndForgetsIt() {
    SceneState state{.frame = ViewFrame::of(Plane::Coronal, Mat3::Identity(), Vec3::Zero(), 100, 300, 200),
                     .shapes = {{.mask = ball({40, 5, 25}, 10), .colour = 0xff0000ff}},
                     .planeSize = 20};
    const std::weak_ptr<const Mask> mask = state.shapes.front().mask;
    const auto blue = [](Colour colour) { return (colour & 255U) > ((colour >> 8U) & 255U) + 25; };
    SpineScene scene;
    const Picture picture = scene.render(state).value_or(Picture());
    QVERIFY2(!picture.pixels.empty(), "This test needs OpenGL");
    const auto disc = pixelsWhere(picture, blue);
    // The patient's left is on the right, and superior is up.
    QCOMPARE_LT((meanOf(disc) - Vec2(230, 50)).norm(), 1);
    QCOMPARE_LT(std::abs(std::sqrt(static_cast<double>(disc.size()) / std::numbers::pi) - 20), 1);

    state.shapes.clear();
    QVERIFY(pixelsWhere(scene.render(state).value_or(picture), blue).empty());
    QVERIFY(mask.expired());
  }

  void volumeRenderingShowsBoneWhereItLiesAndFollowsTheWindow() {
    const Vec3 marker(30, -15, 42);
    Image<std::int16_t> image(awkwardGrid());
    forEachVoxel(image.grid(), [&](int i, int j, int k) {
      image(i, j, k) =
          static_cast<std::int16_t>((image.grid().toWorld(Vec3(i, j, k)) - marker).norm() < 8 ? 900 : 4 * k);
    });
    SceneState state{.frame = ViewFrame::of(Plane::Coronal, Mat3::Identity(), Vec3::Zero(), 120, 240, 240),
                     .planeSize = 0.01,
                     .volume = std::make_shared<const Volume>(Volume{.image = std::move(image)}),
                     .window = {.level = 600, .width = 600}};
    SpineScene scene;
    const auto bonePixels = [&] {
      return pixelsWhere(scene.render(state).value_or(Picture()),
                         [](Colour colour) { return ((colour >> 16U) & 255U) > 30; });
    };
    const auto disc = bonePixels();
    QCOMPARE_GT(disc.size(), 600);
    QCOMPARE_LT((meanOf(disc) - state.frame.toPixel(marker)).norm(), 2);
    state.window.level = 1500;
    QCOMPARE_LT(bonePixels().size(), 20);

    const std::weak_ptr<const Volume> volume = std::exchange(state.volume, nullptr);
    QCOMPARE_LT(bonePixels().size(), 20);
    QVERIFY(volume.expired());
  }
};

}  // namespace endplate

QTEST_GUILESS_MAIN(endplate::ScenesTest)
#include "scenes_test.moc"
