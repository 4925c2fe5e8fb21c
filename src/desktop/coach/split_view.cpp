#include "split_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace cardmatch {
namespace {

constexpr int splitMargin = 12;
constexpr int splitGap = 6;

QLabel* splitLabel(const QString& text, qreal scale, bool bold, QWidget* parent) {
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::Text);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    return label;
}

} // namespace

SplitView::SplitView(std::span<const SplitLine> lines, QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(splitMargin, splitGap, splitMargin, splitMargin - 2);
    grid->setVerticalSpacing(0);
    QStringList spoken;
    for (const SplitLine& line : lines) {
        const bool isTotal = &line == &lines.back();
        const int row = grid->rowCount();
        const qreal scale = isTotal ? 1.4 : 1.15;
        QLabel* name = splitLabel(line.name, scale, true, this);
        grid->setRowMinimumHeight(row, isTotal ? 2 * splitGap : splitGap);
        grid->addWidget(name, row + 1, 0);
        grid->addWidget(splitLabel(line.figure, scale, true, this), row + 1, 1, Qt::AlignRight);
        if (!line.meaning.isEmpty()) {
            QLabel* meaning = splitLabel(line.meaning, 1, false, this);
            meaning->setWordWrap(true);
            grid->addWidget(meaning, row + 2, 0, 1, 2);
        }
        if (isTotal) {
            total_ = name;
        }
        //: A name such as "Par", its figure, and a sentence that explains it.
        spoken.append(tr("%1: %2. %3").arg(line.name, line.figure, line.meaning));
    }
    setAccessibleName(spoken.join(' ').trimmed());
}

void SplitView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    if (total_) {
        painter.fillRect(splitMargin, total_->y() - splitGap + 1, width() - 2 * splitMargin, 1,
                         palette().mid());
    }
}

} // namespace cardmatch

#include "moc_split_view.cpp"
