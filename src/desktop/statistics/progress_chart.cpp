#include "progress_chart.h"

#include "chart_scale.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace cardmatch {
namespace {

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace

ProgressChart::ProgressChart(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus); // So that a screen reader comes to its description.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ProgressChart::setSeries(const QString& title, const std::vector<double>& values,
                              std::size_t firstGame) {
    games_ = values.size();
    firstGame_ = firstGame;
    points_.clear();
    const std::size_t count = std::min(games_, mostPoints);
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = point * games_ / count;
        const std::size_t end = (point + 1) * games_ / count;
        points_.push_back(meanOf(std::span(values).subspan(first, end - first)));
    }
    setAccessibleName(title);
    setAccessibleDescription(inWords(values));
    setToolTip(accessibleDescription());
    update();
}

void ProgressChart::setWaiting(const QString& title, const QString& sentence) {
    setSeries(title, {});
    setAccessibleDescription(sentence);
    setToolTip({});
}

QSize ProgressChart::minimumSizeHint() const {
    return QSize(16, 7) * fontMetrics().height();
}

QString ProgressChart::inWords(const std::vector<double>& values) {
    if (values.empty()) {
        return tr("There is nothing to chart yet.");
    }
    if (values.size() == 1) {
        return tr("One game so far, with %1.").arg(chartNumber(values.front()));
    }
    const auto [least, most] = std::ranges::minmax(values);
    const std::size_t half = values.size() / 2;
    return tr("The earlier games average %1 and the later ones %2. The lowest is %3, the highest "
              "%4 and the latest %5.")
        .arg(chartNumber(meanOf(std::span(values).first(half))),
             chartNumber(meanOf(std::span(values).subspan(half))), chartNumber(least),
             chartNumber(most), chartNumber(values.back()));
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid),
                        hasFocus() ? 3 : 1));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(palette().color(QPalette::Text));
    if (points_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(3 * line, 2 * line, -line, -1.7 * line);
    const QRectF texts(plot.left(), 0.4 * line, plot.width(), height() - 0.7 * line);
    painter.drawText(texts, Qt::AlignTop | Qt::AlignHCenter, accessibleName());
    painter.drawText(texts, Qt::AlignBottom | Qt::AlignRight,
                     tr("Game %L1").arg(firstGame_ + games_ - 1));
    if (games_ > 1) {
        painter.drawText(texts, Qt::AlignBottom | Qt::AlignLeft, tr("Game %L1").arg(firstGame_));
    }
    if (games_ > mostPoints) {
        painter.drawText(texts, Qt::AlignBottom | Qt::AlignHCenter, tr("Points are averages"));
    }
    paintSeries(painter, plot);
}

void ProgressChart::paintSeries(QPainter& painter, const QRectF& plot) const {
    const ChartScale scale = ChartScale::holding(points_);
    scale.paint(painter, plot);

    QPolygonF curve;
    const double gap = plot.width() / std::max(static_cast<double>(points_.size()) - 1, 1.0);
    double x = points_.size() == 1 ? plot.right() : plot.left();
    for (const double value : points_) {
        curve.append({x, scale.heightIn(plot, value)});
        x += gap;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().link(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setPen(QPen(palette().link(), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(curve);
}

} // namespace cardmatch

#include "moc_progress_chart.cpp"
