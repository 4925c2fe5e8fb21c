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
    QColor badge;     ///< The tick on a matched card.
    qreal matchedOpacity = 1;

    [[nodiscard]] static TableColors felt();
};

} // namespace cardmatch
