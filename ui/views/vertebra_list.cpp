#include "ui/views/vertebra_list.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "render/scenes/picture.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

constexpr int kIdRole = Qt::UserRole;
constexpr int kWarningsRole = Qt::UserRole + 1;
constexpr int kOriginRole = Qt::UserRole + 2;
constexpr int kReviewedRole = Qt::UserRole + 3;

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
    painter->setBrush(QColor(colourOfVertebra(index.data(kIdRole).toInt())));
    painter->drawRoundedRect(QRectF(row.left() + 8, row.top() + 8, 6, row.height() - 16), 3, 3);

    painter->setPen(theme::kText);
    painter->setFont(theme::font(25, QFont::Bold));
    painter->drawText(row.adjusted(22, 0, 0, 0), Qt::AlignVCenter, index.data().toString());

    const bool reviewed = index.data(kReviewedRole).toBool();
    const QRectF notes = row.adjusted(98, 4, reviewed ? -28 : -4, -4);
    const QString warnings = index.data(kWarningsRole).toString();
    painter->setFont(theme::font(14));
    const auto note = [&](const QString& text, const QColor& colour, Qt::Alignment alignment) {
      painter->setPen(colour);
      painter->drawText(
          notes, static_cast<int>(alignment),
          painter->fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(notes.width())));
    };
    note(warnings, theme::kWarning, Qt::AlignTop);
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
  if (const QListWidgetItem* row = itemAt(event->pos())) workspace_.goTo(row->data(kIdRole).toInt());
}

void VertebraList::refresh() {
  const ReviewDocument& document = workspace_.document();
  const std::vector<Vertebra>& all = document.spine().vertebrae;
  while (count() > std::ssize(all)) delete takeItem(count() - 1);
  while (count() < std::ssize(all)) addItem(QString());
  for (int row = 0; row < count(); ++row) {
    const Vertebra& vertebra = all[row];
    const VertebraMarks marks = document.review().marksOf(vertebra.id);
    const QString warnings = VertebraText::warnings(vertebra);
    const QString origin = VertebraText::origin(vertebra, marks);
    QListWidgetItem& entry = *item(row);
    entry.setText(VertebraText::name(vertebra));
    entry.setToolTip((warnings + '\n' + origin).trimmed());
    entry.setData(kIdRole, vertebra.id);
    entry.setData(kWarningsRole, warnings);
    entry.setData(kOriginRole, origin);
    entry.setData(kReviewedRole, marks.reviewed);
  }
  const Vertebra* selected = document.selected();
  setCurrentRow(selected == nullptr ? -1 : static_cast<int>(selected - all.data()),
                QItemSelectionModel::ClearAndSelect);
  // Only for a new selection, or the list could not be scrolled while masks arrive.
  if (std::exchange(shownRow_, currentRow()) == currentRow() || selected == nullptr) return;
  for (const int row : {shownRow_ - 1, shownRow_ + 1, shownRow_})
    scrollToItem(item(std::clamp(row, 0, count() - 1)));
}

}  // namespace endplate
