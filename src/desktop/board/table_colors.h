#pragma once

#include <QColor>

namespace cardmatch {

/// The colors of the table and of the marks on it.
struct TableColors {
    QColor top;
    QColor bottom;
    QColor ink;       ///< Text and outlines.
    QColor focus;     ///< The keyboard's place.
    QColor highlight; ///< The guess under way.
    QColor match;     ///< A pair that has just been found.
    QColor badge;     ///< The tick on a matched card.
    qreal matchedOpacity = 1;
    qreal outlineOpacity = 0.2; ///< Of an empty place.

    [[nodiscard]] static TableColors felt();
    [[nodiscard]] static TableColors light();
    [[nodiscard]] static TableColors dark();
    [[nodiscard]] static TableColors highContrast();
};

} // namespace cardmatch
