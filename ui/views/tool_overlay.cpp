#include "ui/views/tool_overlay.h"

#include "ui/drawing/annotator.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

/// Draws twice, first wider and dark, so that a line shows on white bone too.
template <class Draw>
void withHalo(QPainter& painter, const QColor& colour, double width, Draw draw) {
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), width + 2), QPen(colour, width)}) {
    painter.setPen(pen);
    draw();
  }
}

void drawMeasurement(Annotator& painter, const Measurement& measurement) {
  if (measurement.points.empty() || !liesIn(measurement, painter.frame())) return;
  QPolygonF line;
  for (const Vec3& point : measurement.points) line.append(painter.at(point));
  withHalo(painter, theme::kMeasure, 2, [&] {
    painter.drawPolyline(line);
    for (const QPointF& point : line) painter.drawEllipse(point, 3, 3);
  });
  painter.plate(VertebraText::value(measurement), line[1] + QPointF(10, -8), Qt::AlignLeft | Qt::AlignBottom,
                theme::kMeasure, 18, QFont::DemiBold);
}

void drawHandles(Annotator& painter, const Vertebra& vertebra, const std::optional<Vec2>& pointer) {
  const Handles handles = Handles::of(vertebra.pose, painter.frame());
  const auto grown = [&](const Vec2& handle, double radius) {
    return pointer && (*pointer - handle).norm() <= Handles::kReach ? radius + 2 : radius;
  };
  const QPointF centre = toPoint(handles.centroid);
  for (const Handles::Tilt& tilt : handles.tilts) {
    const QColor colour(colourOf(tilt.plane));
    const QPointF start = toPoint(handles.centroid + (tilt.pixel - handles.centroid).normalized() * 14);
    withHalo(painter, colour, 2, [&] { painter.drawLine(start, toPoint(tilt.pixel)); });
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(toPoint(tilt.pixel), grown(tilt.pixel, 8), grown(tilt.pixel, 8));
  }
  const double radius = grown(handles.centroid, 11);
  withHalo(painter, Qt::white, 2.5, [&] {
    painter.drawEllipse(centre, radius, radius);
    painter.drawPoint(centre);
  });
}

}  // namespace

void drawToolOverlay(Annotator& painter, Workspace& workspace, const std::optional<Vec2>& pointer) {
  const SliceTools& tools = workspace.tools();
  for (const Measurement& measurement : workspace.document().review().measurements) {
    drawMeasurement(painter, measurement);
  }
  drawMeasurement(painter, tools.draft());
  if (const ReviewedScrew* entry = workspace.document().selectedScrew();
      entry != nullptr && tools.tool() == Tool::Correct) {
    withHalo(painter, QColor(0x62, 0xb5, 0xf5), 3, [&] {
      for (const Vec3& end : {entry->screw.head, entry->screw.tip})
        painter.drawEllipse(painter.at(end), 11, 11);
    });
  }
  const Vertebra* selected = workspace.document().selected();
  if (selected == nullptr) return;
  if (tools.tool() == Tool::Correct) drawHandles(painter, *selected, pointer);
  if ((tools.tool() == Tool::Brush || tools.tool() == Tool::Eraser) && pointer) {
    const double radius = tools.brushRadius() / painter.frame().pixelSize;
    const QColor colour =
        tools.tool() == Tool::Brush ? QColor(colourOfVertebra(selected->id)) : QColor(Qt::white);
    withHalo(painter, colour, 1.5, [&] { painter.drawEllipse(toPoint(*pointer), radius, radius); });
  }
}

}  // namespace endplate
