#pragma once

#include "game_driver.h"

#include <QMainWindow>
#include <QPointer>

class QActionGroup;

namespace cardmatch {

class BoardView;
class NewGameDialog;
class ResultPanel;
class ScoreBar;

/// The game's window: it connects the driver, the board, the menus and the messages.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Setup& setup, Pace pace, Clock clock = steadyTime);

    [[nodiscard]] GameDriver& driver() { return driver_; }
    [[nodiscard]] QSize sizeHint() const override;

private:
    void createGameMenu();
    void createHelpMenu();
    void chooseGame();
    void showStart();
    void showEvents(const Events& events);
    void showResult(Guess lastPair);

    Clock clock_;
    GameDriver driver_;
    BoardView* board_;
    ScoreBar* scoreBar_;
    QActionGroup* games_;
    QAction* dealAction_;
    QPointer<ResultPanel> result_;
    QPointer<NewGameDialog> newGameDialog_;
};

} // namespace cardmatch
