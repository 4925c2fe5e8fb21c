#include "window_input.h"

#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "picture_button.h"
#include "qt_keys.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QWindow>

#include <algorithm>

namespace cardmatch {
namespace {

/// A ring that closes while the pointer rests, in two tones so that it is plain on anything.
void paintDial(QPainter& painter, const QRectF& room, Wait wait) {
    constexpr int fullCircle = 360 * 16;
    const qreal left = std::chrono::duration<qreal>(wait.remaining) / wait.length;
    const qreal radius = std::min(room.width(), room.height()) * 0.3;
    const QRectF ring = QRectF(room.center(), QSizeF(0, 0)) + (QMarginsF() + radius);
    painter.setPen(QPen(QColor(0, 0, 0, 190), radius * 0.45));
    painter.drawEllipse(ring);
    painter.setPen(QPen(Qt::white, radius * 0.28, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, fullCircle / 4, -qRound(fullCircle * (1 - left)));
}

class WindowInput final : public QObject {
public:
    WindowInput(QMainWindow& window, GameDriver& driver, BoardView& board, Clock clock)
        : QObject(&window), window_(window), driver_(driver), board_(board),
          clock_(std::move(clock)) {
        QCoreApplication::instance()->installEventFilter(this);
        connect(&driver, &GameDriver::inputChanged, this, &WindowInput::showState);
        connect(&driver, &GameDriver::focusMoved, this, &WindowInput::moveFocus);
        connect(&board, &BoardView::picked, this,
                [this](Place place) { driver_.activate(Target::card(place)); });
        connect(&board, &BoardView::focused, this,
                [this](Place place) { driver_.noteFocus(Target::card(place)); });
        dial_->setAttribute(Qt::WA_TransparentForMouseEvents);
        dial_->hide();
        onPaint(*dial_, [this](QPainter& painter) {
            if (const auto resting = driver_.input().resting()) {
                paintDial(painter, dial_->rect(), resting->wait);
            }
        });
        connect(&frames_, &QTimer::timeout, dial_, qOverload<>(&QWidget::update));
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (!watched->isWindowType()) {
            return false;
        }
        const bool isOwn =
            watched == window_.windowHandle() && QApplication::activePopupWidget() == nullptr;
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonRelease:
        case QEvent::MouseMove:
            return takeMouse(*static_cast<QMouseEvent*>(event), isOwn);
        case QEvent::MouseButtonDblClick: // It follows a press of its own.
            return isOwn && tookPress_;
        case QEvent::Leave:
            if (isOwn && driver_.input().resting()) {
                driver_.move({.x = window_.width(), .y = window_.height(), .time = clock_()});
            }
            return false;
        case QEvent::TouchBegin:
        case QEvent::TouchUpdate: // Only the first finger comes as a mouse.
            if (static_cast<QTouchEvent*>(event)->pointCount() > 1) {
                driver_.cancel();
            }
            return false;
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
        case QEvent::KeyRelease:
            return isOwn && takeKey(*static_cast<QKeyEvent*>(event));
        default:
            return false;
        }
    }

private:
    // A press in a dialog or a menu is reported too, since a double click may end on the board.
    bool takeMouse(const QMouseEvent& event, bool isOwn) {
        using enum Pointer::Kind;
        const QPoint at = window_.mapFromGlobal(event.globalPosition().toPoint());
        const bool isFinger = event.deviceType() == QInputDevice::DeviceType::TouchScreen;
        const Pointer pointer{isFinger ? Finger
                                       : (event.button() > Qt::LeftButton ? OtherButton : Mouse),
                              isOwn ? targetOf(window_.childAt(at)) : Target{Target::Kind::Dialog},
                              at.x(), at.y(), clock_()};
        if (event.type() == QEvent::MouseMove) {
            driver_.move(pointer);
            return false;
        }
        auto* button = qobject_cast<QAbstractButton*>(window_.childAt(at));
        if (event.type() == QEvent::MouseButtonPress) {
            tookPress_ = driver_.press(pointer) && isOwn;
        } else if (driver_.lift(pointer) && isOwn && button) {
            button->setDown(false); // It comes up without a click.
        }
        return tookPress_;
    }

    bool takeKey(QKeyEvent& event) {
        const bool isAlt =
            event.key() == Qt::Key_Alt; // Alone it would give the switch to the menus.
        const bool scans = driver_.game().pace().scans();
        if (event.type() == QEvent::KeyRelease) {
            released_ = {event.key(), event.timestamp()};
            return isAlt && scans;
        }
        if (event.type() == QEvent::ShortcutOverride) {
            event.setAccepted(driver_.input().isSimple() || (isAlt && scans));
            return event.isAccepted();
        }
        // X11 sends a repeat as a release and a press of one moment, and Qt knows them for that
        // only if it reads both at once. Only a real keyboard has scan codes, and a screen reader
        // strips times.
        Key key = keyOf(event, targetOf(window_.focusWidget()));
        key.isRepeat |= event.nativeScanCode() != 0 && event.timestamp() != 0 &&
                        released_ == std::pair(event.key(), event.timestamp());
        return driver_.key(key) || (isAlt && scans);
    }

    Target targetOf(const QWidget* widget) const {
        using enum Target::Kind;
        if (const auto place = board_.placeOf(widget)) {
            return Target::card(*place);
        }
        if (const auto* button = qobject_cast<const PictureButton*>(widget);
            button != nullptr && button->answer()) {
            return Target::of(*button->answer());
        }
        if (!qobject_cast<const QAbstractButton*>(widget)) {
            const bool hasOwnKeys = widget != nullptr && widget->focusPolicy() != Qt::NoFocus;
            return {hasOwnKeys || qobject_cast<const QMenuBar*>(widget) ? Dialog : Background};
        }
        // The one other button on the board covers it during a pause, and takes every key.
        const auto index = static_cast<int>(qHash(widget));
        return {board_.isAncestorOf(widget)
                    ? Dialog
                    : (window_.statusBar()->isAncestorOf(widget) ? Tool : Control),
                index};
    }

    QWidget* widgetOf(Target target) const {
        if (target.isCard()) {
            return board_.card(target.index);
        }
        for (PictureButton* button : window_.findChildren<PictureButton*>()) {
            if (button->isVisibleTo(&window_) && targetOf(button) == target) {
                return button;
            }
        }
        return nullptr;
    }

    void showState() {
        const Input& input = driver_.input();
        const Lit lit = input.lit();
        board_.showInput(lit.cards, input.pressedCard(), input.marksFocus());
        for (PictureButton* button : window_.findChildren<PictureButton*>()) {
            button->setLit(lit.answer && button->answer() == lit.answer);
        }
        const auto resting = input.resting();
        if (const QWidget* target = resting ? widgetOf(resting->target) : nullptr) {
            dial_->setGeometry({target->mapTo(&window_, QPoint()), target->size()});
            dial_->raise();
            dial_->show();
            frames_.start(25);
        } else {
            dial_->hide();
            frames_.stop();
        }
    }

    void moveFocus() {
        QWidget* widget = widgetOf(driver_.input().focus());
        const bool isMenuInUse = QApplication::activePopupWidget() != nullptr ||
                                 qobject_cast<QMenuBar*>(window_.focusWidget()) != nullptr;
        if (driver_.input().focus().isCard() && !(isMenuInUse && driver_.input().lit() != Lit())) {
            board_.focusCard(driver_.input().cursor());
        } else if (widget && !isMenuInUse) {
            widget->setFocus();
        }
    }

    QMainWindow& window_;
    GameDriver& driver_;
    BoardView& board_;
    Clock clock_;
    QWidget* dial_ = new QWidget(&window_);
    QTimer frames_;
    bool tookPress_ = false;
    std::pair<int, quint64> released_; ///< The last key, and when.
};

} // namespace

void reportInput(QMainWindow& window, GameDriver& driver, BoardView& board, Clock clock) {
    new WindowInput(window, driver, board, std::move(clock));
}

} // namespace cardmatch
