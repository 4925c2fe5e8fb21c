#include "pause.h"

#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "picture_button.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace cardmatch {
namespace {

/// One button as large as the board, which any key presses.
class PauseCover final : public QAbstractButton {
public:
    using QAbstractButton::QAbstractButton;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), palette().button());
        const int side = std::min(width(), height()) / 3;
        const QRect disc((width() - side) / 2, height() / 2 - side * 3 / 4, side, side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().buttonText());
        painter.drawEllipse(disc);
        paintPictogram(painter, Pictogram::Play, disc - (QMargins() + side / 8),
                       palette().color(QPalette::Button));
        QFont large = font();
        large.setPixelSize(std::max(fontInfo().pixelSize(), side / 8));
        painter.setFont(large);
        painter.setPen(palette().color(QPalette::ButtonText));
        painter.drawText(rect().adjusted(12, disc.bottom() + side / 6, -12, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap, text());
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool isModifier = event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_ScrollLock;
        if (!isModifier && !event->isAutoRepeat()) {
            click();
        }
    }
};

} // namespace

Pause::Pause(GameDriver& driver, BoardView& board)
    : QObject(&board), driver_(driver), board_(board),
      action_(commandAction(tr("Pa&use"), Qt::CTRL | Qt::Key_U, this,
                            [this] { setCovered(!coversCards_); })) {
    for (const auto signal : {&GameDriver::started, &GameDriver::hinted, &GameDriver::pauseEnded}) {
        connect(&driver, signal, this, [this] { setCovered(false); });
    }
    connect(&driver, &GameDriver::changed, this,
            [this] { action_->setEnabled(driver_.game().phase() != Phase::Over); });
}

void Pause::setWindowShown(bool shown) {
    isWindowShown_ = shown;
    driver_.setPaused(coversCards_ || !shown);
}

void Pause::setCovered(bool covered) {
    if (std::exchange(coversCards_, covered) == covered) {
        return;
    }
    if (!cover_) {
        cover_ = new PauseCover(&board_);
        cover_->setText(tr("Paused. Click or press a key to go on."));
        connect(cover_, &QAbstractButton::clicked, this,
                [this] { driver_.activate(Target::card(driver_.input().cursor())); });
        tightColumnIn(&board_, {cover_});
        cover_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    if (covered) {
        cover_->raise();
        cover_->show();
        cover_->setFocus();
    } else {
        board_.focusCurrentCard();
        cover_->hide();
    }
    driver_.setPaused(covered || !isWindowShown_);
}

} // namespace cardmatch

#include "moc_pause.cpp"
