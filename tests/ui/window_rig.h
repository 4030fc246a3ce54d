#pragma once

#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>

#include "core/simulation/phantom/phantom.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/main_window.h"
#include "ui/views/slice_view.h"

namespace endplate::test {

/// Call first in initTestCase. Settings and reviews go to a temporary folder, which is returned.
const QTemporaryDir& isolateApplication();

/// T12 to L3 as a DICOM series, and what is known about it.
struct KnownScan {
  static const KnownScan& get();
  /// With a screw well inside L1's left pedicle, and one 3 mm through the medial wall of its right.
  static const KnownScan& withScrews();

  Phantom phantom;
  Spine truth;
  QString folder;
  std::vector<Screw> screws;
};

/// Stands in for the networks with a spine's known truth, under wrongly guessed levels.
struct KnownAnswers {
  [[nodiscard]] AnalysisFunctions functions();

  Spine truth;
  std::set<int> disputed;  ///< Ids.
  std::string version = "known";
  /// While set, each stage waits for one of these before it answers, whether or not it was cancelled.
  std::atomic<bool> gated = false;
  QSemaphore gate{0};
  std::atomic<bool> broken = false;
  std::atomic<int> analyses = 0;
  std::atomic<int> singles = 0;
};

/// The real window on screen, and a user's hands.
class WindowRig {
 public:
  explicit WindowRig(const Spine& truth = KnownScan::get().truth);
  ~WindowRig();
  WindowRig(const WindowRig&) = delete;
  WindowRig& operator=(const WindowRig&) = delete;

  /// As by a drop from a file manager.
  void drop(const QString& path);
  /// Drops, and waits until all work is done.
  [[nodiscard]] bool open(const QString& path = KnownScan::get().folder);
  [[nodiscard]] bool waitUntilIdle();

  void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void clickRow(int row);
  void clickButton(const char* name);
  void choose(const char* box, const QString& text);
  void chooseFile(const QString& path);
  void click(Plane plane, const Vec3& point);
  /// In several moves.
  void drag(Plane plane, const Vec2& from, const Vec2& to, Qt::MouseButton button = Qt::LeftButton);
  void wheel(Plane plane, int notches, Qt::KeyboardModifiers modifiers = {});

  template <class Widget>
  Widget* find(const char* name = "") {
    return window.findChild<Widget*>(*name == 0 ? QAnyStringView() : name);
  }
  SliceView& view(Plane plane);
  Vec2 pixelOf(Plane plane, const Vec3& point) { return view(plane).frame().toPixel(point); }
  /// Empty while the label is hidden.
  QString text(const char* label);
  /// The list's rows, such as "T12 L1".
  QString listed();
  const Review& review() { return workspace.document().review(); }
  const Vertebra& vertebra(int row) { return review().spine.vertebrae.at(row); }
  /// Whether all three slices on screen are this pose's planes through this point.
  bool showsPlanes(const Mat3& axes, const Vec3& point);

  KnownAnswers answers;
  Workspace workspace;
  MainWindow window;
};

}  // namespace endplate::test
