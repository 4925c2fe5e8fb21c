#include "path_notation.h"

#include <QTransform>

#include <algorithm>
#include <charconv>

namespace cardmatch {
namespace {

void skipSeparators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" ,"), text.size()));
}

qreal takeNumber(std::string_view& text) {
    int number = 0;
    const char* const start = text.data();
    const auto result = std::from_chars(start, start + text.size(), number);
    Q_ASSERT(result.ec == std::errc{});
    text.remove_prefix(result.ptr - start);
    skipSeparators(text);
    return number;
}

QPointF takePoint(std::string_view& text) {
    const qreal x = takeNumber(text);
    return {x, takeNumber(text)};
}

} // namespace

QPainterPath pathFrom(std::string_view notation) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    while (!notation.empty()) {
        const char command = notation.front();
        notation.remove_prefix(1);
        skipSeparators(notation);
        if (command == 'M') {
            path.moveTo(takePoint(notation));
        } else if (command == 'L') {
            path.lineTo(takePoint(notation));
        } else if (command == 'Q') {
            const QPointF control = takePoint(notation);
            path.quadTo(control, takePoint(notation));
        } else if (command == 'C') {
            const QPointF first = takePoint(notation);
            const QPointF second = takePoint(notation);
            path.cubicTo(first, second, takePoint(notation));
        } else {
            Q_ASSERT(command == 'Z');
            path.closeSubpath();
        }
    }
    return path;
}

QPainterPath withMirrorImage(QPainterPath half) {
    // Reversed, so that both halves wind the same way and leave no seam where they touch.
    half.addPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return half;
}

} // namespace cardmatch
