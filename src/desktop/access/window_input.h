#pragma once

#include "input_events.h"

#include <QObject>

class QKeyEvent;
class QMainWindow;
class QMouseEvent;

namespace cardmatch {

class BoardView;
class Dial;
class GameDriver;

/// Reports a window's presses, moves, lifts and keys to the engine before any widget or shortcut
/// gets them, and shows the focus, the switch's light and the resting pointer.
class WindowInput final : public QObject {
    Q_OBJECT

public:
    WindowInput(QMainWindow& window, GameDriver& driver, BoardView& board, Clock clock);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool takeMouse(const QMouseEvent& event, bool isOwn);
    [[nodiscard]] bool takeKey(QKeyEvent& event);
    [[nodiscard]] Target targetOf(const QWidget* widget) const;
    [[nodiscard]] QWidget* widgetOf(Target target) const;
    void showState();
    void moveFocus();

    QMainWindow& window_;
    GameDriver& driver_;
    BoardView& board_;
    Clock clock_;
    Dial* dial_;
    bool tookPress_ = false;
    std::pair<int, quint64> released_; ///< The last key, and when.
};

} // namespace cardmatch
