#pragma once

#include "preferences.h"

#include <QColor>
#include <QPalette>

namespace cardmatch {

/// The colors of the table and of the marks on it. The defaults are green felt's.
struct TableColors {
    QColor top{0x1b6b48};
    QColor bottom{0x0e4630};
    QColor ink{0xffffff};       ///< Text and outlines.
    QColor focus{0x7fdcff};     ///< The keyboard's place.
    QColor highlight{0xffc53d}; ///< The guess under way.
    QColor match{0x3ddc84};     ///< A pair that has just been found.
    QColor badge{0x0f5c3a};     ///< The tick on a matched card.
    QColor paper{0xfffdf7};     ///< What messages are written on.
    QColor paperInk{0x1d211f};
    qreal matchedOpacity = 0.7;
    qreal outlineOpacity = 0.2; ///< Of an empty place.

    [[nodiscard]] static TableColors of(TableKind kind);

    /// For the bars and messages around the table.
    [[nodiscard]] QPalette palette() const;
};

} // namespace cardmatch
