#include "table_colors.h"

namespace cardmatch {

TableColors TableColors::felt() {
    return {.top = QColor(0x1b6b48),
            .bottom = QColor(0x0e4630),
            .ink = QColor(0xffffff),
            .focus = QColor(0x7fdcff),
            .highlight = QColor(0xffc53d),
            .badge = QColor(0x0f5c3a),
            .matchedOpacity = 0.7};
}

} // namespace cardmatch
