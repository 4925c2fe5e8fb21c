#include "dial.h"

#include "input.h"

#include <QPainter>

#include <algorithm>

namespace cardmatch {

Dial::Dial(const Input& input, QWidget* parent) : QWidget(parent), input_(input) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&frames_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void Dial::showOn(const QWidget* target) {
    if (target) {
        setGeometry({target->mapTo(parentWidget(), QPoint()), target->size()});
        raise();
        frames_.start(25);
    } else {
        frames_.stop();
    }
    setVisible(target != nullptr);
}

void Dial::paintEvent(QPaintEvent* /*event*/) {
    constexpr int fullCircle = 360 * 16;
    const auto resting = input_.resting();
    const qreal left =
        resting ? std::chrono::duration<qreal>(resting->wait.remaining) / resting->wait.length : 0;
    const qreal radius = std::min(width(), height()) * 0.3;
    const QPointF centre = QRectF(rect()).center();
    const QRectF ring(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 0, 0, 190), radius * 0.45));
    painter.drawEllipse(ring);
    painter.setPen(QPen(Qt::white, radius * 0.28, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, fullCircle / 4, -qRound(fullCircle * (1 - left)));
}

} // namespace cardmatch
