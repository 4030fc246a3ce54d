#include "core/spine/review_edits.h"

#include <QTest>

#include "core/spine/renumbering.h"
#include "core/spine/review_brush.h"

namespace endplate {
namespace {

constexpr double kPitch = 32;

Vec3 place(double row) { return {0, 0, -kPitch * row}; }

/// Vertebrae in these rows of a straight spine. Each has its row plus one as its id.
Review column(const std::vector<int>& rows, Level first, LevelSource source) {
  Spine spine;
  for (const int row : rows) {
    spine.vertebrae.push_back({.id = row + 1,
                               .pose = {.centroid = place(row), .canalCentre = place(row) + Vec3(0, 24, 0)},
                               .level = countFrom(first, row, 12).value_or(Level::L6),
                               .levelSource = source});
  }
  return reviewOf(spine, "test");
}

std::string levelsOf(const Review& review) {
  std::string text;
  for (const Vertebra& vertebra : review.spine.vertebrae) {
    text += (text.empty() ? "" : " ") + nameOf(vertebra.level) +
            (vertebra.levelSource == LevelSource::Guess ? "?" : "");
  }
  return text;
}

bool holds(const Review& review, int id, const Vec3& point) {
  return scoreAt(*review.find(id)->mask, point) > kMaskSurface;
}

}  // namespace

class ReviewEditsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void oneLevelNumbersTheOthers() {
    Review review = column({0, 1, 2, 3}, Level::T5, LevelSource::Guess);
    setLevel(review, 3, Level::L1);
    QCOMPARE(levelsOf(review), "T11 T12 L1 L2");
    setLevel(review, 1, Level::C6);
    QCOMPARE(levelsOf(review), "C6 C7 T1 T2");
    setLevel(review, 4, Level::L6);
    QCOMPARE(levelsOf(review), "L3 L4 L5 L6");
  }

  void countingPastEitherEndIsAGuess() {
    Review review = column({0, 1, 2}, Level::T5, LevelSource::Guess);
    setLevel(review, 1, Level::L5);
    QCOMPARE(levelsOf(review), "L5 L6 L6?");
    setLevel(review, 2, Level::C1);
    QCOMPARE(levelsOf(review), "C1? C1 C2");
  }

  void thirteenOrElevenThoracicVertebrae() {
    Review review = column({0, 1, 2, 3}, Level::T5, LevelSource::Guess);
    setLevel(review, 2, Level::T13);
    QCOMPARE(levelsOf(review), "T12 T13 L1 L2");
    QCOMPARE(exportLabels(review.spine), (std::vector{19, 28, 20, 21}));
    setLevel(review, 3, Level::L1);
    setThoracicCount(review, 11);
    QCOMPARE(levelsOf(review), "T10 T11 L1 L2");
    QCOMPARE(thoracicCountOf(review.spine), 11);
    setLevel(review, 2, Level::T12);
    QCOMPARE(levelsOf(review), "T11 T12 L1 L2");
  }

  void anotherRibCountIsCountedFromTheSacrum() {
    Review review = column({0, 1, 2, 3, 4, 5}, Level::T12, LevelSource::Landmark);
    setThoracicCount(review, 11);
    QCOMPARE(levelsOf(review), "T11 L1 L2 L3 L4 L5");
  }

  void countingStopsAtAMissingVertebraUntilItIsAdded() {
    Review review = column({0, 1, 3, 4}, Level::T5, LevelSource::Guess);
    setLevel(review, 1, Level::L1);
    QCOMPARE(levelsOf(review), "L1 L2 L4? L5?");
    addVertebra(review, place(2), Mat3::Identity());
    QCOMPARE(levelsOf(review), "L1 L2 L3 L4 L5");
  }

  void aContradictedLevelIsNoLongerKnown() {
    Review review = column({0, 1, 3, 4}, Level::L1, LevelSource::Landmark);
    setLevel(review, 1, Level::T12);
    QCOMPARE(levelsOf(review), "T12 L1 L4 L5");
    setLevel(review, 2, Level::L4);
    QCOMPARE(levelsOf(review), "L3 L4 L6? L6?");
  }

  void editsThatSpoilTheCountFromALandmarkMakeItAGuess() {
    const Review counted = column({0, 1, 2, 3}, Level::L2, LevelSource::Landmark);
    Review review = counted;
    deleteVertebra(review, 1);
    QCOMPARE(levelsOf(review), "L3 L4 L5");
    deleteVertebra(review, 4);
    QCOMPARE(levelsOf(review), "L3? L4?");
    review = counted;
    addVertebra(review, place(-1), Mat3::Identity());
    QCOMPARE(levelsOf(review), "L1 L2 L3 L4 L5");
    addVertebra(review, place(4), Mat3::Identity());
    QCOMPARE(levelsOf(review), "T12? L1? L2? L3? L4? L5?");
  }

  void deletingAFalseVertebraClosesTheCount() {
    Review review = column({0, 1, 2}, Level::T5, LevelSource::Guess);
    const int extra = addVertebra(review, place(0.5), Mat3::Identity());
    setLevel(review, 1, Level::L1);
    QCOMPARE(review.find(2)->level, Level::L3);
    deleteVertebra(review, extra);
    QCOMPARE(levelsOf(review), "L1 L2 L3");
    deleteVertebra(review, 1);
    QCOMPARE(levelsOf(review), "L2 L3");
  }

  void aResultNeverReplacesTheUsersOwnValues() {
    Review review = column({0, 1}, Level::L1, LevelSource::Guess);
    const Mat3 axes = rotationAbout({1, 0, 0}, 10);
    moveCentroid(review, 1, {2, 1, 0});
    const Pose first = review.find(1)->pose;
    tiltPlanes(review, 1, axes);
    const Vertebra result{
        .id = 1, .pose = {.centroid = {9, 9, 9}}, .level = Level::C3, .mask = std::make_shared<Mask>()};
    QVERIFY(!acceptResult(review, first, result));
    QVERIFY(acceptResult(review, Pose(review.find(1)->pose), result));
    QCOMPARE(review.find(1)->mask, result.mask);
    QVERIFY(review.find(1)->pose.centroid == Vec3(2, 1, 0));
    QVERIFY(review.find(1)->pose.axes == axes);
    QCOMPARE(review.find(1)->level, Level::L1);

    paintMask(review, 1, {.from = {2, 1, 0}, .to = {2, 1, 0}});
    moveCentroid(review, 1, {3, 1, 0});
    QVERIFY(!acceptResult(review, review.find(1)->pose, result));
    resetVertebra(review, 1);
    QVERIFY(review.find(1)->pose == review.predicted.vertebrae[0].pose);
  }

  void theBrushGrowsAMaskAndWinsOverItsNeighbour() {
    Review review = column({0, 1}, Level::L1, LevelSource::Guess);
    paintMask(review, 1, {.from = {-10, 0, -16}, .to = {10, 0, -16}, .radius = 4});
    const Review before = review;
    QVERIFY(holds(review, 1, {13.8, 0, -16}) && !holds(review, 1, {14.2, 0, -16}));
    paintMask(review, 1, {.from = {40, 0, 0}, .to = {40, 0, 0}, .radius = 3});
    paintMask(review, 2, {.from = {0, 0, -16}, .to = {0, 0, -30}, .radius = 3});
    eraseMask(review, 1, {.from = {10, 0, -16}, .to = {10, 0, -16}, .radius = 2});
    QVERIFY(holds(review, 1, {40, 0, 2}) && holds(review, 1, {-10, 0, -16}));
    QVERIFY(holds(review, 2, {0, 0, -16}) && !holds(review, 1, {0, 0, -16}));
    QVERIFY(!holds(review, 1, {10, 0, -16}));
    QVERIFY(holds(before, 1, {0, 0, -16}) && holds(before, 1, {10, 0, -16}));

    const Mask& mask = *review.find(1)->mask;
    forEachVoxel(mask.grid(), [&](int i, int j, int k) {
      const Index3 index(i, j, k);
      if (index.minCoeff() == 0 || (mask.grid().size - index).minCoeff() == 1) QCOMPARE_LT(mask(i, j, k), 0);
    });
  }

  void theNextDoubtfulSkipsWhatIsReviewed() {
    Review review = column({0, 1, 2, 3}, Level::L1, LevelSource::Guess);
    for (Vertebra& vertebra : review.spine.vertebrae) vertebra.mask = std::make_shared<Mask>();
    review.spine.vertebrae[0].flags = {VertebraFlag::CutOff};
    review.spine.vertebrae[2].flags = {VertebraFlag::Doubtful};
    QCOMPARE(nextDoubtful(review, 1), 3);
    QCOMPARE(nextDoubtful(review, 3), 1);
    review.marks[1].reviewed = review.marks[3].reviewed = true;
    QVERIFY(!nextDoubtful(review, {}));
  }
};

}  // namespace endplate

QTEST_APPLESS_MAIN(endplate::ReviewEditsTest)
#include "review_edits_test.moc"
