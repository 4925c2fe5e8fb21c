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

TableColors TableColors::of(TableKind kind) {
    switch (kind) {
    case TableKind::Light:
        return {.top = 0xe6e0d2,
                .bottom = 0xd5cdba,
                .ink = 0x26221a,
                .focus = 0x4aa8ff,
                .highlight = 0xa84a00,
                .match = 0x0f7a48,
                .matchedOpacity = 0.55};
    case TableKind::Dark:
        return {.top = 0x2b303a,
                .bottom = 0x171a20,
                .ink = 0xe8eaee,
                .badge = 0x177a4e,
                .paper = 0x2b303a,
                .paperInk = 0xe8eaee,
                .matchedOpacity = 0.66};
    case TableKind::HighContrast:
        return {.top = Qt::black,
                .bottom = Qt::black,
                .focus = Qt::cyan,
                .highlight = Qt::yellow,
                .match = Qt::green,
                .badge = 0x00522e,
                .paper = Qt::black,
                .paperInk = Qt::white,
                .outlineOpacity = 0.8};
    default:
        return {};
    }
}

} // namespace cardmatch
