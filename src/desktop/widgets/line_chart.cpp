#include "line_chart.h"

#include "dialog_parts.h"

#include <QLocale>
#include <QMouseEvent>

#include <cmath>

namespace cardmatch {
namespace {

void paintChartMark(QPainter& painter, QPointF centre, ChartMark mark, const QPalette& palette) {
    if (mark == ChartMark::Diamond) {
        painter.setPen(QPen(palette.text(), 1.2));
        painter.setBrush(palette.base());
        painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(centre));
    } else if (mark != ChartMark::None) {
        painter.setPen(QPen(palette.base(), 1));
        painter.setBrush(mark == ChartMark::Dot ? QColor(0xd1495b) : palette.link());
        painter.drawEllipse(centre, 4, 4);
    }
}

/// Rules `plot` and numbers the rules on its left, in the painter's pen. Returns where points lie.
QPolygonF paintChartScale(QPainter& painter, const QRectF& plot, const Chart& chart) {
    const auto [least, most] = std::ranges::minmax(chart.points);
    const double rough = std::max((most.first - least.first) / 3, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const int factor : {5, 2, 1}) {
        step = factor * power >= rough ? factor * power : step;
    }
    const double low = std::floor(least.first / step) * step;
    const int steps = std::max(qCeil((most.first - low) / step), 1);
    const double line = painter.fontMetrics().height();
    for (int rule = 0; rule <= steps; ++rule) {
        const double y = std::round(plot.bottom() - plot.height() * rule / steps);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1),
                         withAlpha(painter.pen().color(), 40));
        painter.drawText(QRectF(0, y - line, plot.left() - line / 2, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, chartNumber(low + rule * step));
    }
    QPolygonF curve;
    const double gap = plot.width() / std::max(static_cast<int>(chart.points.size()) - 1, 1);
    for (const auto& [value, mark] : chart.points) {
        curve.append({plot.left() + gap * static_cast<int>(curve.size()),
                      plot.bottom() - plot.height() * (value - low) / (step * steps)});
    }
    return curve;
}

} // namespace

QString chartNumber(double value) {
    return QLocale().toString(std::round(value * 10) / 10, 'f', QLocale::FloatingPointShortest);
}

LineChart::LineChart(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus); // So that a screen reader comes to its description.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(QSize(12, 7) * fontMetrics().height());
}

void LineChart::setChart(Chart chart) {
    chart_ = std::move(chart);
    setAccessibleName(chart_.title);
    setAccessibleDescription(chart_.description);
    setToolTip(chart_.description);
    update();
}

void LineChart::setCurrent(int point) {
    current_ = point;
    update();
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    painter.setPen(palette().color(QPalette::Text));
    if (chart_.points.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, chart_.description);
        return;
    }
    const QPolygonF curve = paintChartScale(painter, plot(), chart_);
    paintTexts(painter);
    if (!chart_.baseline.isEmpty()) {
        paintBaseline(painter, curve);
    }
    if (current_) {
        painter.fillRect(QRectF(curve[*current_].x() - 1, plot().top(), 2, plot().height()),
                         QColor(0xd9a521));
    }
    painter.setPen(QPen(palette().link(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    for (int point = 0; point < curve.size(); ++point) {
        paintChartMark(painter, curve[point], chart_.points[point].second, palette());
    }
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - plot().left()) / plot().width();
    emit chosen(qRound(std::clamp(share, 0.0, 1.0) * (static_cast<int>(chart_.points.size()) - 1)));
}

QRectF LineChart::plot() const {
    return QRectF(rect()) - QMarginsF(2.5, 2.2, 0.8, 2.1) * fontMetrics().height();
}

void LineChart::paintTexts(QPainter& painter) const {
    const double line = fontMetrics().height();
    const QRectF room = QRectF(rect()) - QMarginsF(1.5, 0.4, 0.8, 0.4) * line;
    painter.drawText(room, Qt::AlignTop | Qt::AlignHCenter,
                     fontMetrics().elidedText(chart_.title, Qt::ElideRight, qRound(room.width())));
    QList places{Qt::AlignLeft, Qt::AlignRight, Qt::AlignHCenter};
    for (const auto& [text, mark] : chart_.captions) {
        QRectF drawn;
        painter.drawText(room, Qt::AlignBottom | places.takeFirst(), text, &drawn);
        paintChartMark(painter, {drawn.left() - line / 2, drawn.center().y()}, mark, palette());
        painter.setPen(palette().color(QPalette::Text));
    }
}

// Its name goes on the side where the line does not end.
void LineChart::paintBaseline(QPainter& painter, const QPolygonF& curve) const {
    const double line = fontMetrics().height();
    const QLineF rule(curve.first(), {plot().right(), curve.first().y()});
    const bool isBelow = curve.last().y() < rule.y1() && rule.y1() + line / 2 <= plot().bottom();
    painter.drawText(QRectF(rule.x1(), rule.y1() - (isBelow ? 0 : line), rule.dx(), line),
                     Qt::AlignRight | Qt::AlignVCenter, chart_.baseline);
    painter.setPen(QPen(withAlpha(painter.pen().color(), 150), 1, Qt::DashLine));
    painter.drawLine(rule);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(palette().color(QPalette::Link), 22));
    painter.drawPolygon(QPolygonF(curve) << rule.p2());
}

} // namespace cardmatch
