#include "card_button.h"

#include <QKeyEvent>
#include <QPainter>

namespace cardmatch {

CardButton::CardButton(const CardStyle& style, QWidget* parent)
    : QAbstractButton(parent), style_(style) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::ClickFocus);
}

void CardButton::setLook(const CardPose& pose, std::optional<double> waitLeft) {
    if (pose != look_.pose || waitLeft != look_.waitLeft) {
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

bool CardButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool losesFocus = type == QEvent::FocusOut &&
                            static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason;
    if (type == QEvent::FocusIn) {
        emit focused();
    } else if (type == QEvent::HoverMove) {
        emit pointerMoved();
    } else if (type == QEvent::HoverLeave || type == QEvent::WindowDeactivate || losesFocus) {
        emit pointerLost();
    }
    return QAbstractButton::event(event);
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    const QSize room = (size() - style_.cardSize) / 2;
    const QRect card(QPoint(room.width(), room.height()), style_.cardSize);
    look_.focused = hasFocus() && style_.marksFocus;
    QPainter painter(this);
    paintPlace(painter, rect(), card, look_, style_.colors, *style_.pictures);
}

// The board moves the focus; a plain button would do it wrongly.
void CardButton::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

// A plain button is pressed anew each time a held pointer comes back over it.
void CardButton::mouseMoveEvent(QMouseEvent* event) {
    event->ignore();
}

} // namespace cardmatch

#include "moc_card_button.cpp"
