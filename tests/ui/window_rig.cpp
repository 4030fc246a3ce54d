#include "tests/ui/window_rig.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>

#include "core/io/dicom_writer.h"
#include "core/spine/measures.h"
#include "core/spine/renumbering.h"
#include "ui/text/wording.h"
#include "ui/views/theme.h"

namespace endplate::test {
namespace {

constexpr int kPatience = 30'000;

void sendMouse(QWidget& widget, QEvent::Type type, const Vec2& pixel, Qt::MouseButton button) {
  const QPointF at(pixel.x(), pixel.y());
  QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
                    type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
  QApplication::sendEvent(&widget, &event);
}

}  // namespace

const QTemporaryDir& isolateApplication() {
  static const QTemporaryDir kHome;
  [[maybe_unused]] static const bool kDone = [] {
    qputenv("XDG_CONFIG_HOME", kHome.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", kHome.filePath("data").toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, kHome.filePath("config"));
    QApplication::setOrganizationName("Endplate");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::c());
    theme::apply();
    return true;
  }();
  return kHome;
}

const KnownScan& KnownScan::get() {
  static const KnownScan kScan = [] {
    KnownScan scan{.phantom = makePhantom({.first = Level::T12, .last = Level::L3}),
                   .folder = isolateApplication().filePath("known")};
    scan.truth = trueSpine(scan.phantom);
    writeDicomSeries(renderCt(scan.phantom, gridAround(scan.phantom, 1.5)), toPath(scan.folder),
                     {.patientName = "Known^<b>Kim", .description = "Known"});
    return scan;
  }();
  return kScan;
}

const KnownScan& KnownScan::withScrews() {
  static const KnownScan kScan = [] {
    KnownScan scan{
        .phantom = get().phantom, .truth = get().truth, .folder = isolateApplication().filePath("screws")};
    const Vertebra& vertebra = scan.truth.vertebrae.at(1);
    for (const Side side : {Side::Left, Side::Right}) {
      const Pedicle pedicle = pedicleOf(vertebra, side).value();
      const Vec3 inward = (pedicle.medialWall - pedicle.lateralWall).normalized();
      const Vec3 through = side == Side::Left ? pedicle.centre() : Vec3(pedicle.medialWall + inward * 0.5);
      const Vec3 axis = (inward * 0.1 - vertebra.pose.posterior()).normalized();
      scan.screws.push_back(
          {.tip = through + axis * 26, .head = through - axis * 16, .diameter = 5, .side = side});
    }
    Volume volume = renderCt(scan.phantom, Grid::centredOn(vertebra.pose.canalCentre, Index3::Constant(110),
                                                           Vec3::Constant(0.8), Mat3::Identity()));
    auto& image = std::get<Image<std::int16_t>>(volume.image);
    forEachVoxel(image.grid(), [&](int i, int j, int k) {
      for (const Screw& screw : scan.screws) {
        const Vec3 offset = image.grid().toWorld(Vec3(i, j, k)) - screw.head;
        const double along = offset.dot(screw.axis());
        const double aside = offset.cross(screw.axis()).norm();
        const double inShaft = std::min({(screw.diameter / 2) - aside, along + 1, screw.length() - along});
        const double inHead = std::min({6 - aside, along + 10, -along});
        const double depth = std::max(inShaft, inHead);
        image(i, j, k) =
            static_cast<std::int16_t>(std::lerp(image(i, j, k), 7000.0, std::clamp(0.5 + depth, 0.0, 1.0)));
      }
    });
    writeDicomSeries(volume, toPath(scan.folder), {.patientName = "Zebedee^Quill"});
    return scan;
  }();
  return kScan;
}

AnalysisFunctions KnownAnswers::functions() {
  const auto begin = [this] {
    if (gated) gate.acquire();
    if (broken) throw std::runtime_error("No model.");
  };
  const auto guessed = [this] {
    Spine spine = truth;
    for (Vertebra& vertebra : spine.vertebrae) {
      vertebra.level = countFrom(vertebra.level, -1, 12).value_or(Level::C1);
      vertebra.levelSource = LevelSource::Guess;
    }
    return spine;
  };
  const auto nearest = [guessed](const Vec3& point) {
    return std::ranges::min(guessed().vertebrae, {},
                            [&](const Vertebra& other) { return (other.pose.centroid - point).norm(); });
  };
  return {
      .modelVersion = [this] { return version; },
      .find =
          [=, this](const Volume&, const Work&) {
            ++analyses;
            begin();
            Spine spine = guessed();
            for (Vertebra& vertebra : spine.vertebrae) vertebra.mask = nullptr;
            return spine;
          },
      .segment =
          [=](const Volume&, const Spine&, const Work&, const AnalysisFunctions::OnVertebra& onSegmented) {
            Spine spine = guessed();
            for (const Vertebra& vertebra : spine.vertebrae) {
              begin();
              onSegmented(vertebra);
            }
            return spine;
          },
      .vertebraAt =
          [=](const Volume&, const Vec3& point, const Work&) {
            begin();
            return nearest(point);
          },
      // Heeds no marks, so that the tests see the viewer itself guard the user's values.
      .segmentOne =
          [=, this](const Volume&, const Vertebra& asked, const VertebraMarks&, const Work&) {
            ++singles;
            begin();
            Vertebra result = nearest(asked.pose.centroid);
            result.id = asked.id;
            result.mask = std::make_shared<const Mask>(result.mask->copy());
            return result;
          },
      .secondOpinion =
          [=, this](const Volume&, Spine spine, const Work&) {
            begin();
            for (Vertebra& vertebra : spine.vertebrae) {
              if (disputed.contains(vertebra.id)) vertebra.flags.insert(VertebraFlag::Disputed);
            }
            return spine;
          }};
}

WindowRig::WindowRig(const Spine& truth)
    : answers{.truth = truth}, workspace(answers.functions()), window(workspace) {
  window.resize(1366, 768);
  window.show();
  window.activateWindow();
  if (!QTest::qWaitForWindowActive(&window, kPatience)) qFatal("The window never became active");
}

WindowRig::~WindowRig() {
  answers.gated = false;
  answers.gate.release(100);
}

void WindowRig::drop(const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  const QPointF at = window.rect().center();
  QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(&window, &enter);
  QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
  if (enter.isAccepted()) QApplication::sendEvent(&window, &release);
}

bool WindowRig::open(const QString& path) {
  drop(path);
  return waitUntilIdle() && workspace.scan();
}

bool WindowRig::waitUntilIdle() {
  const bool idle = QTest::qWaitFor(
      [this] {
        return std::ranges::none_of(workspace.jobs(), &Job::running) && !view(Plane::Axial).snapping();
      },
      kPatience);
  QApplication::processEvents();
  return idle;
}

void WindowRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  // With no window manager, nothing hands the keys back after a dialog.
  window.activateWindow();
  QVERIFY(QTest::qWaitForWindowActive(&window, kPatience));
  QTest::keyClick(window.windowHandle(), key, modifiers);
}

void WindowRig::clickRow(int row) {
  auto* list = find<QListWidget>("vertebrae");
  QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
}

void WindowRig::clickButton(const char* name) {
  auto* button = find<QAbstractButton>(name);
  QVERIFY2(button != nullptr && button->isVisible() && button->isEnabled(), name);
  QTest::mouseClick(button, Qt::LeftButton);
}

void WindowRig::choose(const char* box, const QString& text) {
  auto* choice = find<QComboBox>(box);
  QVERIFY(choice->isVisible() && choice->isEnabled());
  choice->showPopup();
  choice->view()->setCurrentIndex(choice->model()->index(choice->findText(text), 0));
  QTest::keyClick(choice->view(), Qt::Key_Return);
}

void WindowRig::chooseFile(const QString& path) {
  auto* name = find<QLineEdit>("fileNameEdit");
  name->setText(path);
  QTest::keyClick(name, Qt::Key_Return);
}

void WindowRig::click(Plane plane, const Vec3& point) {
  const Vec2 pixel = pixelOf(plane, point);
  for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
    sendMouse(view(plane), type, pixel, Qt::LeftButton);
  }
}

void WindowRig::drag(Plane plane, const Vec2& from, const Vec2& to, Qt::MouseButton button) {
  sendMouse(view(plane), QEvent::MouseButtonPress, from, button);
  for (int n = 1; n <= 4; ++n) {
    sendMouse(view(plane), QEvent::MouseMove, from + (to - from) * n / 4, button);
    QApplication::processEvents();
  }
  sendMouse(view(plane), QEvent::MouseButtonRelease, to, button);
}

void WindowRig::wheel(Plane plane, int notches, Qt::KeyboardModifiers modifiers) {
  QWheelEvent event({100, 100}, {}, {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&view(plane), &event);
}

SliceView& WindowRig::view(Plane plane) {
  const QList<SliceView*> views = window.findChildren<SliceView*>();
  return **std::ranges::find(views, plane, &SliceView::plane);
}

QString WindowRig::text(const char* label) {
  const auto* found = find<QLabel>(label);
  return found->isVisible() ? found->text() : QString();
}

QString WindowRig::listed() {
  const auto* list = find<QListWidget>("vertebrae");
  QStringList names;
  for (int row = 0; row < list->count(); ++row) names.append(list->item(row)->text());
  return names.join(' ');
}

bool WindowRig::showsPlanes(const Mat3& axes, const Vec3& point) {
  return std::ranges::all_of(kPlanes, [&](Plane plane) {
    const ViewFrame frame = view(plane).frame();
    return frame.into().cross(normalOf(plane, axes)).norm() < 1e-6 && std::abs(frame.depthOf(point)) < 1e-6;
  });
}

}  // namespace endplate::test
