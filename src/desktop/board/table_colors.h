#pragma once

#include <QColor>
#include <QPalette>

namespace cardmatch {

/// The colors of the table and of the marks on it.
struct TableColors {
    QColor top;
    QColor bottom;
    QColor ink;                      ///< Text and outlines.
    QColor focus;                    ///< The keyboard's place.
    QColor highlight;                ///< The guess under way.
    QColor match;                    ///< A pair that has just been found.
    QColor badge;                    ///< The tick on a matched card.
    QColor paper = QColor(0xfffdf7); ///< What messages are written on.
    QColor paperInk = QColor(0x1d211f);
    qreal matchedOpacity = 1;
    qreal outlineOpacity = 0.2; ///< Of an empty place.

    /// For the bars and messages around the table.
    [[nodiscard]] QPalette palette() const;

    [[nodiscard]] static TableColors felt();
    [[nodiscard]] static TableColors light();
    [[nodiscard]] static TableColors dark();
    [[nodiscard]] static TableColors highContrast();
};

} // namespace cardmatch
