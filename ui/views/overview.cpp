#include "ui/views/overview.h"

#include <QMouseEvent>

#include "core/spine/review_edits.h"
#include "render/scenes/slice_scene.h"
#include "render/scenes/straight_spine.h"
#include "ui/drawing/annotator.h"
#include "ui/drawing/colours.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"

namespace endplate {
namespace {

constexpr int kGutter = 4;

}  // namespace

Overview::Overview(Workspace& workspace) : workspace_(workspace) {
  setObjectName("overview");
  const auto repaintSoon = [this] { update(); };
  connect(&workspace.navigator(), &Navigator::changed, this, repaintSoon);
  connect(&workspace.document(), &ReviewDocument::changed, this, repaintSoon);
}

int Overview::stripWidth() const {
  constexpr double kField = 120;
  const double fitting = height() * kField / StraightSpine(workspace_.document().spine()).length();
  return static_cast<int>(std::clamp(fitting, width() / 7.0, width() / 4.5));
}

QRect Overview::tileOf(int index) const {
  const int count = static_cast<int>(workspace_.document().spine().vertebrae.size());
  const int left = 2 * (stripWidth() + kGutter);
  const auto sizeFor = [&](int columns) {
    return QSize((width() - left + kGutter) / columns,
                 (height() + kGutter) / ((count + columns - 1) / columns));
  };
  const auto sideFor = [&](int columns) {
    return std::min(sizeFor(columns).width(), sizeFor(columns).height());
  };
  int columns = 1;
  for (int more = 2; more <= count; ++more) columns = sideFor(more) > sideFor(columns) ? more : columns;
  const QSize size = sizeFor(columns);
  return {QPoint(left + (index % columns * size.width()), index / columns * size.height()),
          size - QSize(kGutter, kGutter)};
}

void Overview::drawStrip(int column) {
  const Plane plane = column == 0 ? Plane::Sagittal : Plane::Coronal;
  const ReviewDocument& document = workspace_.document();
  const StraightSpine straight(document.spine());
  ViewFrame frame = ViewFrame::of(plane, Mat3::Identity(), Vec3::Zero(), 1, stripWidth(), height());
  frame.pixelSize = straight.length() / height();
  Picture picture;
  picture.resize(frame.width, frame.height);
  straight.draw(workspace_.scan()->volume, plane, workspace_.navigator().window(), picture);
  Annotator painter(this, frame);
  painter.translate(column * (frame.width + kGutter), 0);
  painter.picture(picture);
  // Each row lies in its vertebra's own axes.
  painter.edgeLetters(Mat3::Identity());
  painter.fillRect(0, 0, frame.width, 3, QColor(colourOf(plane)));
  for (std::size_t n = 0; const Vertebra& vertebra : document.spine().vertebrae) {
    const QPointF anchor(34, straight.positions()[n++] / frame.pixelSize);
    if (plane == Plane::Coronal)
      painter.plate(VertebraText::name(vertebra), anchor, Qt::AlignLeft, colourOfVertebra(vertebra.id));
  }
  if (plane == Plane::Sagittal) {
    painter.plate(tr("Straightened"), painter.inner().bottomLeft() - QPointF(0, 30),
                  Qt::AlignLeft | Qt::AlignBottom, theme::kQuietText, 14);
  }
}

void Overview::drawTile(int index) {
  const ReviewDocument& document = workspace_.document();
  const Vertebra& vertebra = document.spine().vertebrae[index];
  const QRect tile = tileOf(index);
  const Navigator& navigator = workspace_.navigator();
  SliceState state{.frame = navigator.axialFrameOf(vertebra.pose, tile.width(), tile.height()),
                   .window = navigator.window()};
  if (navigator.showOutlines()) state.shapes = workspace_.shapes();
  std::erase_if(state.shapes,
                [&](const Shape& shape) { return !shape.implant && shape.mask != vertebra.mask; });
  Picture picture;
  drawSlice(workspace_.scan()->volume, state, picture);
  Annotator painter(this, state.frame);
  painter.translate(tile.topLeft());
  painter.picture(picture);
  painter.edgeLetters(bodyAxesOf(document.review()));
  const QColor colour(colourOfVertebra(vertebra.id));
  painter.plate(VertebraText::name(vertebra), painter.inner().topLeft(), Qt::AlignLeft | Qt::AlignTop, colour,
                tile.width() > 260 ? 30 : 18, QFont::Bold);
  if (vertebra.id != document.selectedId()) return;
  painter.setPen(QPen(colour, 3));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(QRectF(QPointF(), tile.size()).adjusted(1.5, 1.5, -1.5, -1.5));
}

void Overview::paintEvent(QPaintEvent* /*event*/) {
  const auto count = static_cast<int>(workspace_.document().spine().vertebrae.size());
  if (count == 0) {
    Annotator(this, {.width = width(), .height = height()}).message(tr("There are no vertebrae to show."));
    return;
  }
  for (const int column : {0, 1}) drawStrip(column);
  for (int index = 0; index < count; ++index) drawTile(index);
}

void Overview::mousePressEvent(QMouseEvent* event) {
  const Spine& spine = workspace_.document().spine();
  if (spine.vertebrae.empty()) return;
  const StraightSpine straight(spine);
  const double along = event->position().y() * straight.length() / height();
  const auto nearest =
      std::ranges::min_element(straight.positions(), {}, [along](double at) { return std::abs(at - along); });
  const bool inStrips = event->pos().x() < tileOf(0).left();
  for (int index = 0; index < std::ssize(spine.vertebrae); ++index) {
    if (inStrips ? index != nearest - straight.positions().begin() : !tileOf(index).contains(event->pos()))
      continue;
    workspace_.goTo(Stop::vertebra(spine.vertebrae[index].id));
    Q_EMIT chosen();
    return;
  }
}

}  // namespace endplate
