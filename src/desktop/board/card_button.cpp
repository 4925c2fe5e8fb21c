#include "card_button.h"

#include "card_pictures.h"

#include <QPainter>

namespace cardmatch {

CardButton::CardButton(const CardStyle& style, QWidget* parent)
    : QAbstractButton(parent), style_(style) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::ClickFocus);
    connect(style.pictures.get(), &CardPictures::improved, this, [this](CardPictures::Side side) {
        if (side == look_.pose.face) {
            update();
        }
    });
}

void CardButton::showAt(Time now, std::optional<double> waitLeft) {
    if (const CardPose pose = motion_.poseAt(now);
        pose != look_.pose || waitLeft != look_.waitLeft) {
        look_.pose = pose;
        look_.waitLeft = waitLeft;
        update();
    }
}

void CardButton::setMarks(const CardMarks& marks) {
    if (marks != look_.marks) {
        look_.marks = marks;
        update();
    }
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    const QSize room = (size() - style_.cardSize) / 2;
    const QRect card(QPoint(room.width(), room.height()), style_.cardSize);
    look_.focused = hasFocus() && style_.marksFocus;
    QPainter painter(this);
    paintPlace(painter, rect(), card, look_, style_.colors, *style_.pictures);
}

} // namespace cardmatch
