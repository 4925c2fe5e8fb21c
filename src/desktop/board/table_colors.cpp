#include "table_colors.h"

namespace cardmatch {

QPalette TableColors::palette() const {
    QPalette around(top, bottom);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText}) {
        around.setColor(role, ink);
    }
    around.setColor(QPalette::Base, paper);
    around.setColor(QPalette::Text, paperInk);
    around.setColor(QPalette::Highlight, badge);
    around.setColor(QPalette::HighlightedText, Qt::white);
    return around;
}

TableColors TableColors::felt() {
    return {.top = QColor(0x1b6b48),
            .bottom = QColor(0x0e4630),
            .ink = QColor(0xffffff),
            .focus = QColor(0x7fdcff),
            .highlight = QColor(0xffc53d),
            .match = QColor(0x3ddc84),
            .badge = QColor(0x0f5c3a),
            .matchedOpacity = 0.7};
}

TableColors TableColors::light() {
    return {.top = QColor(0xe6e0d2),
            .bottom = QColor(0xd5cdba),
            .ink = QColor(0x26221a),
            .focus = QColor(0x4aa8ff),
            .highlight = QColor(0xa84a00),
            .match = QColor(0x0f7a48),
            .badge = QColor(0x0f5c3a),
            .matchedOpacity = 0.55};
}

TableColors TableColors::dark() {
    return {.top = QColor(0x2b303a),
            .bottom = QColor(0x171a20),
            .ink = QColor(0xe8eaee),
            .focus = QColor(0x7fdcff),
            .highlight = QColor(0xffc53d),
            .match = QColor(0x3ddc84),
            .badge = QColor(0x177a4e),
            .paper = QColor(0x2b303a),
            .paperInk = QColor(0xe8eaee),
            .matchedOpacity = 0.66};
}

TableColors TableColors::highContrast() {
    return {.top = Qt::black,
            .bottom = Qt::black,
            .ink = Qt::white,
            .focus = Qt::cyan,
            .highlight = Qt::yellow,
            .match = Qt::green,
            .badge = QColor(0x00522e),
            .paper = Qt::black,
            .paperInk = Qt::white,
            .matchedOpacity = 0.7,
            .outlineOpacity = 0.8};
}

} // namespace cardmatch
