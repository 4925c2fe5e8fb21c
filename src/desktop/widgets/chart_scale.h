#pragma once

#include <QRectF>
#include <QString>

#include <span>

class QPainter;

namespace cardmatch {

/// To one decimal place, which is left off if it is zero.
[[nodiscard]] QString chartNumber(double value);

/// The upright scale of a chart, with round ends.
struct ChartScale {
    double low = 0;
    double step = 1;
    int steps = 1;

    /// Needs at least one value.
    [[nodiscard]] static ChartScale holding(std::span<const double> values);

    [[nodiscard]] double heightIn(const QRectF& plot, double value) const {
        return plot.bottom() - plot.height() * (value - low) / (step * steps);
    }

    /// Rules `plot` and numbers the rules on its left, in the painter's pen.
    void paint(QPainter& painter, const QRectF& plot) const;
};

} // namespace cardmatch
