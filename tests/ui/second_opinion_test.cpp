#include <QAction>
#include <QCheckBox>

#include "tests/ui/window_rig.h"
#include "ui/viewmodels/analysis_settings.h"

namespace endplate::test {

class SecondOpinionTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { isolateApplication(); }

  void aSecondOpinionFlagsInTheBackgroundAndOutlivesAnUndo() {
    const auto isDisputed = [](const Vertebra& vertebra) {
      return vertebra.flags.contains(VertebraFlag::Disputed);
    };
    const Spine& truth = KnownScan::get().truth;
    {
      WindowRig rig;
      rig.answers.disputed = {truth.vertebrae[2].id};
      QVERIFY(rig.open());
      QVERIFY(!isDisputed(rig.vertebra(2)));
      rig.find<QAction>("settings")->trigger();
      rig.find<QCheckBox>("secondOpinion")->setChecked(true);
      rig.clickButton("saveSettings");

      rig.answers.gated = true;
      rig.answers.gate.release(1 + static_cast<int>(truth.vertebrae.size()));
      rig.workspace.analyser().analyse();
      QTRY_VERIFY(rig.workspace.analyser().opinionJob().running());
      QVERIFY(rig.workspace.canExport());
      rig.clickRow(0);
      rig.key(Qt::Key_Delete);
      QCOMPARE(rig.review().spine.vertebrae.size(), 3U);
      rig.answers.gate.release();
      QVERIFY(rig.waitUntilIdle());
      QVERIFY(isDisputed(rig.vertebra(1)));
      rig.key(Qt::Key_Z, Qt::ControlModifier);
      QVERIFY(isDisputed(rig.vertebra(2)));
      QCOMPARE(std::ranges::count_if(rig.review().spine.vertebrae, isDisputed), 1);
      rig.clickRow(0);
      rig.key(Qt::Key_N);
      QCOMPARE(rig.workspace.document().selectedId(), truth.vertebrae[2].id);
    }
    wantSecondOpinion(false);
    WindowRig again;
    QVERIFY(again.open());
    QCOMPARE(again.answers.analyses, 0);
    QVERIFY(isDisputed(again.vertebra(2)));
  }
};

}  // namespace endplate::test

QTEST_MAIN(endplate::test::SecondOpinionTest)
#include "second_opinion_test.moc"
