#include "pause.h"

#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "picture_button.h"

#include <QKeyEvent>

#include <algorithm>

namespace cardmatch {
namespace {

/// One button as large as the board, which any key presses.
class PauseCover final : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Pause)

public:
    PauseCover(GameDriver& driver, BoardView& board) : QAbstractButton(&board) {
        setText(tr("Paused. Click or press a key to go on."));
        connect(this, &PauseCover::clicked,
                [&] { driver.activate(Target::card(driver.input().cursor())); });
        onEvent(board, QEvent::Resize, this, [this, &board] { resize(board.size()); });
        resize(board.size());
        show();
        setFocus();
    }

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

QAction* offerPause(QWidget& window, GameDriver& driver, BoardView& board) {
    struct State {
        QWidget* cover = nullptr;
        bool isWindowShown = true;
    };
    const auto state = std::make_shared<State>();
    const auto hold = [&, state] { driver.setPaused(state->cover || !state->isWindowShown); };
    const auto uncover = [=, &board] {
        if (QWidget* cover = std::exchange(state->cover, nullptr)) {
            board.focusCurrentCard();
            cover->hide();
            cover->deleteLater();
            hold();
        }
    };
    for (const auto signal : {&GameDriver::started, &GameDriver::hinted, &GameDriver::pauseEnded}) {
        QObject::connect(&driver, signal, &board, uncover);
    }
    // Qt hides a window that is closed or minimized.
    for (const QEvent::Type type : {QEvent::Show, QEvent::Hide}) {
        onEvent(window, type, &driver, [=] {
            state->isWindowShown = type == QEvent::Show;
            hold();
        });
    }
    QAction* action =
        commandAction(PauseCover::tr("Pa&use"), Qt::CTRL | Qt::Key_U, &board, [=, &driver, &board] {
            if (state->cover) {
                uncover();
            } else {
                state->cover = new PauseCover(driver, board);
                hold();
            }
        });
    QObject::connect(&driver, &GameDriver::changed, action,
                     [&, action] { action->setEnabled(driver.game().phase() != Phase::Over); });
    return action;
}

} // namespace cardmatch
