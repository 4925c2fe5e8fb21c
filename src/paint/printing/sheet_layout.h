#pragma once

#include <QLineF>
#include <QList>
#include <QLocale>
#include <QPageSize>
#include <QRectF>

namespace cardmatch {

/// Letter or A4, whichever is sold there.
[[nodiscard]] QPageSize::PageSizeId paperOf(QLocale::Territory territory);

/// The paper of the user's locale.
[[nodiscard]] QPageSize::PageSizeId usualPaper();

inline constexpr qreal pointsPerMillimetre = 72 / 25.4;

/// Where cards go on a sheet, in points. They touch, so that one cut parts two, and their grid is
/// centred, so that it lies in the same place on both sides of the paper.
class SheetLayout {
public:
    /// A card that is too large for the paper is shrunk.
    SheetLayout(QSizeF paper, QSizeF card);

    [[nodiscard]] int cardsPerSheet() const { return columns_ * rows_; }
    [[nodiscard]] int sheetsFor(int cards) const;

    /// The places of a sheet count from 0, in reading order.
    [[nodiscard]] QRectF front(int place) const;

    /// What lies behind that place when the sheet is turned over like the page of a book.
    [[nodiscard]] QRectF back(int place) const;

    /// Short lines around the first so many places, at both ends of each cut. None touches a card.
    [[nodiscard]] QList<QLineF> cutMarks(int cards) const;

private:
    QSizeF paper_;
    QSizeF card_;
    int columns_;
    int rows_;
};

} // namespace cardmatch
