#include "ui/views/vertebra_list.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/viewmodels/screw_text.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

constexpr int kColourRole = Qt::UserRole;
constexpr int kWarningsRole = Qt::UserRole + 1;
constexpr int kOriginRole = Qt::UserRole + 2;
constexpr int kReviewedRole = Qt::UserRole + 3;
constexpr int kScrewRole = Qt::UserRole + 4;

class RowPainter : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& /*index*/) const override {
    return {200, 48};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    const QRectF row = QRectF(option.rect).adjusted(0, 1, 0, -1);
    if (option.state.testFlag(QStyle::State_Selected)) {
      painter->setBrush(theme::kSelection);
      painter->drawRoundedRect(row, 6, 6);
    }
    const QColor colour(index.data(kColourRole).toUInt());
    const bool screw = index.data(kScrewRole).toBool();
    painter->setBrush(colour);
    painter->setFont(theme::font(screw ? 21 : 25, QFont::Bold));
    if (screw) {
      const QRectF badge(row.left() + 36, row.top() + 8, 48, row.height() - 16);
      painter->drawRoundedRect(badge, 6, 6);
      painter->setPen(Qt::black);
      painter->drawText(badge, Qt::AlignCenter, index.data().toString());
    } else {
      painter->drawRoundedRect(QRectF(row.left() + 8, row.top() + 8, 6, row.height() - 16), 3, 3);
      painter->setPen(theme::kText);
      painter->drawText(row.adjusted(22, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
    }

    const bool reviewed = index.data(kReviewedRole).toBool();
    const QRectF notes = row.adjusted(98, 4, reviewed ? -28 : -4, -4);
    const QString warnings = index.data(kWarningsRole).toString();
    painter->setFont(theme::font(14));
    const auto note = [&](const QString& text, const QColor& ink, Qt::Alignment alignment) {
      painter->setPen(ink);
      painter->drawText(
          notes, static_cast<int>(alignment),
          painter->fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(notes.width())));
    };
    note(warnings, screw ? theme::kText : theme::kWarning, Qt::AlignTop);
    note(index.data(kOriginRole).toString(), theme::kQuietText,
         warnings.isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom);

    if (reviewed) {
      const QPointF corner(row.right() - 19, row.center().y() + 6);
      const std::array tick{corner + QPointF(-5, -5), corner, corner + QPointF(10, -12)};
      painter->setPen(QPen(theme::kGood, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
      painter->drawPolyline(tick.data(), tick.size());
    }
    painter->restore();
  }
};

void describe(const Review& review, const Stop& stop, QListWidgetItem& item) {
  const auto fill = [&](const QString& name, Colour colour, const QString& first, const QString& second,
                        bool done) {
    item.setText(name);
    item.setToolTip((first + '\n' + second).trimmed());
    item.setData(kColourRole, colour);
    item.setData(kWarningsRole, first);
    item.setData(kOriginRole, second);
    item.setData(kReviewedRole, done);
    item.setData(kScrewRole, stop.kind == Stop::Kind::Screw);
  };
  if (stop.kind == Stop::Kind::Screw) {
    const ReviewedScrew& entry = *review.findScrew(stop.id);
    fill(ScrewText::grade(entry), colourOf(entry), ScrewText::side(review, entry.screw),
         ScrewText::breach(entry), entry.confirmed.has_value());
  } else {
    const Vertebra& vertebra = *review.find(stop.id);
    const VertebraMarks marks = review.marksOf(stop.id);
    fill(VertebraText::name(vertebra), colourOfVertebra(stop.id), VertebraText::warnings(vertebra),
         VertebraText::origin(vertebra, marks), marks.reviewed);
  }
}

}  // namespace

VertebraList::VertebraList(Workspace& workspace) : workspace_(workspace) {
  setObjectName("vertebrae");
  setAccessibleName(tr("Vertebrae"));
  setItemDelegate(new RowPainter(this));
  setFocusPolicy(Qt::NoFocus);
  setUniformItemSizes(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setMinimumHeight(100);
  connect(&workspace.document(), &ReviewDocument::changed, this, &VertebraList::refresh);
}

// The highlight follows the document alone, so the list's own handling of the mouse is left out.
void VertebraList::mousePressEvent(QMouseEvent* event) {
  if (const QModelIndex index = indexAt(event->pos()); index.isValid()) {
    workspace_.goTo(stopsOf(workspace_.document().review()).at(index.row()));
  }
}

void VertebraList::refresh() {
  const ReviewDocument& document = workspace_.document();
  const std::vector<Stop> stops = stopsOf(document.review());
  while (count() > std::ssize(stops)) delete takeItem(count() - 1);
  while (count() < std::ssize(stops)) addItem(QString());
  for (int row = 0; row < count(); ++row) describe(document.review(), stops[row], *item(row));
  const auto selected = std::ranges::find(stops, document.selection());
  setCurrentRow(selected == stops.end() ? -1 : static_cast<int>(selected - stops.begin()),
                QItemSelectionModel::ClearAndSelect);
  // Only for a new selection, or the list could not be scrolled while masks arrive.
  if (std::exchange(shownRow_, currentRow()) == currentRow() || selected == stops.end()) return;
  for (const int row : {shownRow_ - 1, shownRow_ + 1, shownRow_})
    scrollToItem(item(std::clamp(row, 0, count() - 1)));
}

}  // namespace endplate
