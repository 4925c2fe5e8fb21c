#include "simple_mode.h"

#include "pace.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>
#include <QWindow>

#include <utility>

namespace cardmatch {

SimpleMode::SimpleMode(QWidget& window, QList<QWidget*> bars, Clock clock)
    : QObject(&window), window_(window), bars_(std::move(bars)), clock_(std::move(clock)) {
    hold_.setInterval(Pace::longPress / 20);
    connect(&hold_, &QTimer::timeout, this, &SimpleMode::advance);
}

void SimpleMode::setOn(bool on) {
    if (std::exchange(isOn_, on) == on) {
        return;
    }
    for (QWidget* bar : std::as_const(bars_)) {
        bar->setVisible(!on);
    }
    window_.setAcceptDrops(!on);
    setHeld(false);
    if (on) {
        QCoreApplication::instance()->installEventFilter(this);
    } else {
        QCoreApplication::instance()->removeEventFilter(this);
    }
}

void SimpleMode::advance() {
    if (heldSince_ && clock_() - *heldSince_ >= Pace::longPress) {
        emit leaveWanted();
    }
}

bool SimpleMode::eventFilter(QObject* watched, QEvent* event) {
    if (watched != window_.windowHandle()) {
        return false;
    }
    const auto isInCorner = [event] {
        const QPointF at = static_cast<QMouseEvent*>(event)->position();
        return QRectF(0, 0, Pace::cornerSize, Pace::cornerSize).contains(at);
    };
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
        setHeld(isInCorner());
        break;
    case QEvent::MouseMove:
        if (!isInCorner()) {
            setHeld(false);
        }
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::FocusOut:
        setHeld(false);
        break;
    default:
        break;
    }
    return false;
}

bool SimpleMode::takeKey(QKeyEvent& key) {
    if (key.type() == QEvent::ShortcutOverride) {
        // Only Enter stays a shortcut, for the game after a win.
        const bool overrides = key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter;
        key.setAccepted(overrides);
        return overrides;
    }
    if (key.keyCombination() == (Qt::CTRL | Qt::Key_Q)) {
        emit leaveWanted();
        return true;
    }
    return key.key() == Qt::Key_Escape; // It would leave the full screen.
}

void SimpleMode::setHeld(bool held) {
    heldSince_ = held ? std::optional(clock_()) : std::nullopt;
    if (held) {
        hold_.start();
    } else {
        hold_.stop();
    }
}

} // namespace cardmatch

#include "moc_simple_mode.cpp"
