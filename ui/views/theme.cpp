#include "ui/views/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QEvent>
#include <QFile>
#include <QIcon>
#include <QLabel>
#include <QPalette>

namespace endplate::theme {

namespace {

class WheelBlocker : public QObject {
 public:
  using QObject::QObject;
  bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::Wheel; }
};

}  // namespace

void apply() {
  QApplication::setStyle("Fusion");
  const QColor panel(0x14, 0x19, 0x20);
  QPalette palette(QColor(0x23, 0x2b, 0x36), panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
    palette.setColor(role, kText);
    palette.setColor(QPalette::Disabled, role, QColor(0x5d, 0x68, 0x75));
  }
  palette.setColor(QPalette::Base, QColor(0x0d, 0x11, 0x16));
  palette.setColor(QPalette::AlternateBase, panel);
  palette.setColor(QPalette::PlaceholderText, kQuietText);
  palette.setColor(QPalette::Highlight, QColor(0x2f, 0x6f, 0xc4));
  palette.setColor(QPalette::Accent, QColor(0x2f, 0x6f, 0xc4));
  QApplication::setPalette(palette);
  QApplication::setFont(font(15));
  QApplication::setWindowIcon(QIcon(":/icons/endplate.svg"));
  if (QFile sheet(":/style.qss"); sheet.open(QIODevice::ReadOnly)) {
    qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
  }
}

QLabel* label(const char* name, const QString& text) {
  auto* result = new QLabel;
  result->setObjectName(name);
  result->setIndent(0);
  result->setTextFormat(Qt::PlainText);
  result->setText(text);
  return result;
}

QLabel* paragraph(const char* name, const QString& text) {
  QLabel* result = label(name, text);
  result->setWordWrap(true);
  return result;
}

void prepareChoice(QComboBox& box) {
  box.setFocusPolicy(Qt::NoFocus);
  box.setMaxVisibleItems(26);
  box.installEventFilter(new WheelBlocker(&box));
}

}  // namespace endplate::theme
