#include "sheet_layout.h"

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

/// Most printers leave up to 5 mm blank, and the marks need some room.
constexpr qreal leastMargin = 10 * pointsPerMillimetre;
constexpr qreal markGap = 1 * pointsPerMillimetre;
constexpr qreal markEnd = 6 * pointsPerMillimetre;

QSizeF usableOf(QSizeF paper) {
    return (paper - 2 * QSizeF(leastMargin, leastMargin)).expandedTo(paper / 2);
}

int countWithin(qreal room, qreal length) {
    return std::max(1, static_cast<int>(room / length));
}

} // namespace

QPageSize::PageSizeId paperOf(QLocale::Territory territory) {
    static constexpr std::array usingLetter{
        QLocale::Belize,       QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,   QLocale::Mexico,
        QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines, QLocale::PuertoRico,
        QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(usingLetter, territory) > 0 ? QPageSize::Letter : QPageSize::A4;
}

// QLocale::system() does not heed LC_PAPER.
QPageSize::PageSizeId usualPaper() {
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty()) {
            return paperOf(QLocale(name).territory());
        }
    }
    return paperOf(QLocale::system().territory());
}

SheetLayout::SheetLayout(QSizeF paper, QSizeF card)
    : paper_(paper), card_(card.boundedTo(card.scaled(usableOf(paper), Qt::KeepAspectRatio))),
      columns_(countWithin(usableOf(paper).width(), card_.width())),
      rows_(countWithin(usableOf(paper).height(), card_.height())) {}

int SheetLayout::sheetsFor(int cards) const {
    return (cards + cardsPerSheet() - 1) / cardsPerSheet();
}

QRectF SheetLayout::front(int place) const {
    const int row = place / columns_;
    const int column = place % columns_;
    return {QPointF(paper_.width() / 2 + (column - columns_ / 2.0) * card_.width(),
                    paper_.height() / 2 + (row - rows_ / 2.0) * card_.height()),
            card_};
}

QRectF SheetLayout::back(int place) const {
    QRectF mirrored = front(place);
    mirrored.moveLeft(paper_.width() - mirrored.right());
    return mirrored;
}

QList<QLineF> SheetLayout::cutMarks(int cards) const {
    const int columns = std::min(cards, columns_);
    const int rows = (cards + columns_ - 1) / columns_;
    const QRectF block = front(columns - 1) | front((rows - 1) * columns_);
    QList<QLineF> marks;
    for (int column = 0; column <= columns; ++column) {
        const qreal x = block.left() + column * card_.width();
        marks.emplace_back(x, block.top() - markGap, x, block.top() - markEnd);
        marks.emplace_back(x, block.bottom() + markGap, x, block.bottom() + markEnd);
    }
    for (int row = 0; row <= rows; ++row) {
        const qreal y = block.top() + row * card_.height();
        marks.emplace_back(block.left() - markGap, y, block.left() - markEnd, y);
        marks.emplace_back(block.right() + markGap, y, block.right() + markEnd, y);
    }
    return marks;
}

} // namespace cardmatch
