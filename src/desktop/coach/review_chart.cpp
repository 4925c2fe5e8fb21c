#include "review_chart.h"

#include <QMouseEvent>
#include <QPainter>

namespace cardmatch {
namespace {

std::vector<double> outlooksOf(const ReviewStory& story) {
    std::vector<double> outlooks(story.moments.size());
    std::ranges::transform(story.moments, outlooks.begin(), &Moment::outlook);
    return outlooks;
}

/// The marks differ in shape as well as in color.
void paintSlipMark(QPainter& painter, QPointF centre, SlipMark mark, const QPalette& palette) {
    if (mark == SlipMark::Forgot) {
        painter.setPen(QPen(palette.base(), 1));
        painter.setBrush(QColor(0xd1495b));
        painter.drawEllipse(centre, 4, 4);
    } else if (mark == SlipMark::FinerPoint) {
        painter.setPen(QPen(palette.text(), 1.2));
        painter.setBrush(palette.base());
        painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(centre));
    }
}

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

ReviewChart::ReviewChart(const ReviewStory& story, QWidget* parent)
    : QWidget(parent), story_(story), scale_(ChartScale::holding(outlooksOf(story))) {
    setFocusPolicy(Qt::TabFocus); // So that a screen reader comes to its description.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("The total you were heading for"));
    setAccessibleDescription(story.course);
    setToolTip(story.course);
}

void ReviewChart::setCurrent(int moment) {
    current_ = moment;
    update();
}

QSize ReviewChart::minimumSizeHint() const {
    return QSize(12, 8) * fontMetrics().height();
}

void ReviewChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    paintScale(painter);
    paintCourse(painter);
    paintLegend(painter);
}

void ReviewChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ReviewChart::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - plot().left()) / plot().width();
    emit chosen(qRound(std::clamp(share, 0.0, 1.0) * lastMoment()));
}

QRectF ReviewChart::plot() const {
    const double line = fontMetrics().height();
    const double digits =
        fontMetrics().horizontalAdvance(chartNumber(scale_.low + scale_.steps * scale_.step));
    return QRectF(rect()).adjusted(digits + line, 2.2 * line, -0.8 * line, -2.1 * line);
}

QPointF ReviewChart::pointOf(int moment) const {
    const QRectF area = plot();
    return {area.left() + area.width() * moment / std::max(lastMoment(), 1),
            scale_.heightIn(area, story_.moments[moment].outlook)};
}

void ReviewChart::paintScale(QPainter& painter) const {
    const double line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(0, 0.4 * line, width(), line), Qt::AlignCenter,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - 8));
    scale_.paint(painter, plot());

    const double par = pointOf(0).y();
    const bool endsAbovePar = pointOf(lastMoment()).y() < par;
    const bool labelBelow = endsAbovePar && par + line / 2 <= plot().bottom();
    painter.drawText(QRectF(plot().left(), labelBelow ? par : par - line, plot().width(), line),
                     Qt::AlignRight | Qt::AlignVCenter, tr("Par"));
    painter.setPen(QPen(faded(palette().color(QPalette::Text), 150), 1, Qt::DashLine));
    painter.drawLine(QLineF(plot().left(), par, plot().right(), par));
}

void ReviewChart::paintCourse(QPainter& painter) const {
    QPolygonF curve;
    for (int moment = 0; moment <= lastMoment(); ++moment) {
        curve.append(pointOf(moment));
    }
    const QColor color = palette().color(QPalette::Link);
    const double par = curve.first().y();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, 22));
    painter.drawPolygon(QPolygonF(curve) << QPointF(curve.last().x(), par));
    painter.fillRect(QRectF(curve[current_].x() - 1, plot().top(), 2, plot().height()),
                     QColor(0xd9a521));
    painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    for (int moment = 0; moment <= lastMoment(); ++moment) {
        paintSlipMark(painter, curve[moment], story_.moments[moment].mark, palette());
    }
}

void ReviewChart::paintLegend(QPainter& painter) const {
    const double line = fontMetrics().height();
    QPointF pen(line, height() - line);
    for (const auto& [mark, name] : {std::pair(SlipMark::Forgot, tr("Forgetting")),
                                     std::pair(SlipMark::FinerPoint, tr("Finer point"))}) {
        paintSlipMark(painter, pen, mark, palette());
        painter.setPen(palette().color(QPalette::Text));
        const QRectF room(pen + QPointF(line, -line) / 2, QSizeF(width(), line));
        painter.drawText(room, Qt::AlignVCenter, name);
        pen.rx() += fontMetrics().horizontalAdvance(name) + 1.6 * line;
    }
}

} // namespace cardmatch

#include "moc_review_chart.cpp"
