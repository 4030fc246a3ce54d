#include "core/io/review_store.h"

#include <QProcess>
#include <iostream>
#include <random>
#include <thread>

#include "tests/core/io/support/checks.h"

namespace endplate::test {
namespace {

constexpr const char* kScan = "0123456789abcdef0123456789abcdef";
constexpr const char* kOtherScan = "fedcba9876543210fedcba9876543210";

bool same(const Vertebra& one, const Vertebra& other) {
  const bool sameMask = one.mask && other.mask
                            ? one.mask->grid() == other.mask->grid() &&
                                  std::ranges::equal(one.mask->voxels(), other.mask->voxels())
                            : one.mask == other.mask;
  return sameMask &&
         std::tie(one.id, one.pose, one.level, one.levelSource, one.confidence, one.flags) ==
             std::tie(other.id, other.pose, other.level, other.levelSource, other.confidence, other.flags);
}

bool same(const Spine& one, const Spine& other) {
  return one.findings == other.findings &&
         std::ranges::equal(one.vertebrae, other.vertebrae,
                            [](const auto& a, const auto& b) { return same(a, b); });
}

bool same(const Review& one, const Review& other) {
  return same(one.predicted, other.predicted) && same(one.spine, other.spine) &&
         std::tie(one.modelVersion, one.marks, one.thoracicCount, one.measurements, one.edits) ==
             std::tie(other.modelVersion, other.marks, other.thoracicCount, other.measurements, other.edits);
}

Review named(const std::string& name) { return {.modelVersion = name}; }

StoredReview reopen(const fs::path& folder) { return ReviewStore(folder, kScan).load(); }

fs::path onlyFileIn(const fs::path& folder) { return folder / kScan / namesIn(folder / kScan).at(0); }

/// The process that gets killed. It prints the number of edits after each save.
[[noreturn]] void editForever(const fs::path& folder) {
  ReviewStore store(folder, kScan);
  Review review = store.load().review.value_or(fullReview());
  while (true) {
    review.edits.push_back(review.edits.front());
    store.save(review);
    std::cout << review.edits.size() << '\n' << std::flush;
  }
}

}  // namespace

class ReviewStoreTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aReviewComesBackBitForBit() {
    const Folder folder;
    const Review review = fullReview();
    ReviewStore store(folder / "reviews", kScan);
    QVERIFY(!store.load().review);
    QVERIFY(store.save(named("earlier")) == SaveOutcome::Saved && store.save(review) == SaveOutcome::Saved);
    const StoredReview stored = reopen(folder / "reviews");
    QVERIFY(same(stored.review.value(), review));
    QVERIFY(stored.review->spine.vertebrae[1].mask == stored.review->predicted.vertebrae[1].mask);
    QVERIFY(stored.skipped.empty() && stored.otherVersions.empty());
    QVERIFY(!ReviewStore(folder / "reviews", kOtherScan).load().review);

    QCOMPARE(namesIn(folder.path()).size(), 3U);
    for (const std::string& name : namesIn(folder.path())) {
      QVERIFY((fs::status(folder / name).permissions() & ~fs::perms::owner_all) == fs::perms::none);
    }
  }

  void oneFileOpensElsewhereButOnlyOnItsScan() {
    const Folder folder;
    const fs::path file = folder / "case.endplate";
    writeReviewFile(fullReview(), kScan, file);
    QVERIFY(same(readReviewFile(file, kScan), fullReview()));
    COMPARE_CODE(problemOf([&] { readReviewFile(file, kOtherScan); }), OtherScan);
    COMPARE_CODE(problemOf([&] { writeReviewFile({}, kScan, file); }), Exists);
    COMPARE_CODE(
        problemOf([&] { readReviewFile(writeFile(folder / "notes", "Something else entirely"), kScan); }),
        UnknownFormat);
  }

  void aDamagedReviewIsSetAside() {
    const Folder folder;
    writeReviewFile(fullReview(), kScan, folder / "whole");
    const std::string whole = readFile(folder / "whole");
    for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() / 2),
                                       replaced(whole, "T13", "T12"), std::string(whole.size(), '\0')}) {
      const Folder reviews;
      ReviewStore(reviews.path(), kScan).save({});
      writeFile(onlyFileIn(reviews.path()), damaged);
      ReviewStore store(reviews.path(), kScan);
      const StoredReview stored = store.load();
      QVERIFY(!stored.review);
      store.save(named("fresh"));
      QCOMPARE(readFile(stored.skipped.at(0).setAside), damaged);
      QVERIFY(reopen(reviews.path()).skipped.empty());
    }
  }

  void aNewerReviewIsRefusedAndLeftAlone() {
    const Folder folder;
    ReviewStore(folder.path(), kScan).save({});
    const std::string newer = "ENDPLATE REVIEW 2\nlaid out in some other way";
    const fs::path file = writeFile(onlyFileIn(folder.path()), newer);
    ReviewStore store(folder.path(), kScan);
    const StoredReview stored = store.load();
    QVERIFY(!stored.review);
    COMPARE_CODE(stored.skipped.at(0).problem, NewerVersion);
    store.save({});
    store.save({});
    QCOMPARE(readFile(file), newer);
  }

  void twoWindowsKeepBothVersions() {
    const Folder folder;
    ReviewStore one(folder.path(), kScan);
    ReviewStore other(folder.path(), kScan);
    one.save(named("shared"));
    QCOMPARE(other.load().review.value().modelVersion, "shared");
    QVERIFY(other.save(named("other 1")) == SaveOutcome::Saved);
    QVERIFY(one.save(named("one 1")) == SaveOutcome::SavedBesideOther);
    other.save(named("other 2"));
    QTest::qSleep(10);
    one.save(named("one 2"));
    const StoredReview stored = reopen(folder.path());
    QCOMPARE(stored.review.value().modelVersion, "one 2");
    QCOMPARE(stored.otherVersions.size(), 1U);
    QCOMPARE(readReviewFile(stored.otherVersions[0], kScan).modelVersion, "other 2");
  }

  void aFullDiskCostsOnlyTheEditInProgress() {
    const Folder folder;
    ReviewStore store(folder.path(), kScan);
    store.save(named("kept"));
    const Review review = fullReview();
    for (const std::size_t room : {0, 100, 5000}) {
      const Problem problem = problemOf([&] {
        const FileSizeLimit limit(room);
        store.save(review);
      });
      COMPARE_CODE(problem, CannotWrite);
      QCOMPARE(reopen(folder.path()).review.value().modelVersion, "kept");
      QCOMPARE(namesIn(folder / kScan).size(), 1U);
    }
    QVERIFY(store.save(review) == SaveOutcome::Saved);
  }

  void aKillCostsOnlyTheEditInProgress() {
    const Folder folder;
    std::mt19937 random(1);  // NOLINT(*-random-generator-seed)
    for (int round = 0; round < 40; ++round) {
      QProcess editor;
      editor.start(QCoreApplication::applicationFilePath(), {"--edit-forever", folder.path().c_str()});
      QVERIFY(editor.waitForReadyRead());
      std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
      editor.kill();
      QVERIFY(editor.waitForFinished());
      const std::size_t confirmed = editor.readAll().trimmed().split('\n').back().toULong();
      const StoredReview stored = reopen(folder.path());
      QVERIFY(stored.skipped.empty() && stored.otherVersions.empty());
      QVERIFY(stored.review.value().edits.size() - confirmed <= 1);
      QVERIFY(same(stored.review->spine, fullReview().spine));
    }
  }
};

}  // namespace endplate::test

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  if (argc == 3 && std::string_view(argv[1]) == "--edit-forever") endplate::test::editForever(argv[2]);
  endplate::test::ReviewStoreTest test;
  return QTest::qExec(&test, argc, argv);
}

#include "review_store_test.moc"
