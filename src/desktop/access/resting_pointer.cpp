#include "resting_pointer.h"

#include "card_button.h"
#include "game_controller.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace cardmatch {

/// A ring that closes, in two tones so that it is plain on anything.
class RestingPointer::Dial final : public QWidget {
public:
    explicit Dial(QWidget* parent) : QWidget(parent) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void showOn(const QWidget& target, qreal share) {
        share_ = share;
        setGeometry({target.mapTo(parentWidget(), QPoint()), target.size()});
        raise();
        show();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int fullCircle = 360 * 16;
        const qreal radius = std::min(width(), height()) * 0.3;
        const QPointF centre = QRectF(rect()).center();
        const QRectF ring(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0, 0, 0, 190), radius * 0.45));
        painter.drawEllipse(ring);
        painter.setPen(QPen(Qt::white, radius * 0.28, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(ring, fullCircle / 4, -qRound(fullCircle * share_));
    }

private:
    qreal share_ = 0;
};

RestingPointer::RestingPointer(QWidget& window, const GameController& game, Filter isTarget,
                               Clock clock)
    : QObject(&window), window_(window), game_(game), isTarget_(std::move(isTarget)),
      clock_(std::move(clock)) {
    frames_.setInterval(25);
    connect(&frames_, &QTimer::timeout, this, &RestingPointer::advance);
}

void RestingPointer::setDwell(Time dwell) {
    dwell_ = dwell;
    restOn(nullptr);
    if (dwell > Time{}) {
        QCoreApplication::instance()->installEventFilter(this);
    } else {
        QCoreApplication::instance()->removeEventFilter(this);
    }
}

void RestingPointer::advance() {
    const Time rested = clock_() - since_;
    if (!frames_.isActive() || !target_ || !target_->isVisible()) {
        stop();
    } else if (game_.ignoresPicks()) {
        since_ = clock_();
    } else if (rested >= dwell_) {
        stop();
        pickedAt_ = pointer_;
        target_->click();
    } else if (const auto* card = qobject_cast<CardButton*>(target_); !card || card->awaitsPick()) {
        if (!dial_) {
            dial_ = new Dial(&window_);
        }
        dial_->showOn(*target_, std::chrono::duration<qreal>(rested) / dwell_);
    }
}

bool RestingPointer::eventFilter(QObject* watched, QEvent* event) {
    if (watched != window_.windowHandle()) {
        return false;
    }
    if (event->type() == QEvent::MouseMove) {
        pointer_ = static_cast<QMouseEvent*>(event)->position().toPoint();
        if (pickedAt_ && QLineF(pointer_, *pickedAt_).length() < Pace::tremor) {
            return false;
        }
        pickedAt_.reset();
        auto* button = qobject_cast<QAbstractButton*>(window_.childAt(pointer_));
        const bool isFree = QApplication::activePopupWidget() == nullptr;
        restOn(button != nullptr && isFree && isTarget_(button) ? button : nullptr);
    } else if (event->type() == QEvent::Leave) {
        restOn(nullptr);
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress) {
        stop();
    }
    return false;
}

void RestingPointer::restOn(QAbstractButton* button) {
    if (button == target_) {
        return;
    }
    stop();
    target_ = button;
    since_ = clock_();
    if (button) {
        frames_.start();
    }
}

void RestingPointer::stop() {
    frames_.stop();
    if (dial_) {
        dial_->hide();
    }
}

} // namespace cardmatch

#include "moc_resting_pointer.cpp"
