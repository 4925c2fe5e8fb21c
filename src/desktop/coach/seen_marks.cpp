#include "seen_marks.h"

#include "board_view.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace cardmatch {
namespace {

/// Around the origin, on a disc with a radius of one.
void paintEye(QPainter& painter) {
    const QColor ink(0x1c2530);
    painter.setPen(QPen(ink, 0.08));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), 1, 1);
    QPainterPath lids({-0.72, 0});
    lids.quadTo(0, -0.9, 0.72, 0);
    lids.quadTo(0, 0.9, -0.72, 0);
    painter.setPen(QPen(ink, 0.13));
    painter.drawPath(lids);
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(), 0.2, 0.2);
}

} // namespace

SeenMarks::SeenMarks(BoardView& board) : QWidget(&board), board_(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* cover = new QVBoxLayout(&board);
    cover->setContentsMargins({});
    cover->addWidget(this);
}

void SeenMarks::mark(std::vector<Place> seen) {
    for (const Place place : std::exchange(seen_, std::move(seen))) {
        board_.card(place)->setAccessibleDescription({});
    }
    for (const Place place : seen_) {
        board_.card(place)->setAccessibleDescription(tr("Seen before"));
    }
    update();
}

void SeenMarks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Place place : seen_) {
        const QRectF card = board_.card(place)->geometry();
        const qreal radius = 0.24 * std::min(card.width(), card.height());
        painter.setTransform(
            QTransform(radius, 0, 0, radius, card.center().x(), card.center().y()));
        paintEye(painter);
    }
}

} // namespace cardmatch

#include "moc_seen_marks.cpp"
