#include "chart_scale.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace cardmatch {

QString chartNumber(double value) {
    return QLocale().toString(std::round(value * 10) / 10, 'f', QLocale::FloatingPointShortest);
}

ChartScale ChartScale::holding(std::span<const double> values) {
    const auto [least, most] = std::ranges::minmax(values);
    const double rough = std::max((most - least) / 3, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const int factor : {5, 2, 1}) {
        step = factor * power >= rough ? factor * power : step;
    }
    const double low = std::floor(least / step) * step;
    return {low, step, std::max(static_cast<int>(std::ceil((most - low) / step)), 1)};
}

void ChartScale::paint(QPainter& painter, const QRectF& plot) const {
    const double line = painter.fontMetrics().height();
    QColor faint = painter.pen().color();
    faint.setAlpha(40);
    for (int rule = 0; rule <= steps; ++rule) {
        const double value = low + rule * step;
        const double y = std::round(heightIn(plot, value));
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), faint);
        painter.drawText(QRectF(0, y - line, plot.left() - line / 2, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, chartNumber(value));
    }
}

} // namespace cardmatch
