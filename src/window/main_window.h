#pragma once

#include "game_driver.h"
#include "live_preferences.h"

#include <QMainWindow>

namespace cardmatch {

class BoardView;
class Narrator;
class ResultPanel;
class ScoreBar;
class WindowMenus;

/// The game's window. It creates the parts and connects them.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Setup& setup, const Preferences& preferences, Clock clock = steadyTime);

    [[nodiscard]] GameDriver& driver() { return driver_; }
    [[nodiscard]] LivePreferences& preferences() { return preferences_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void applyPreferences(const Preferences& preferences);
    void pick(Place place);
    void showStart();
    void showTable();
    void showEvents(const Events& events);
    void showResult(Guess lastPair);

    Clock clock_;
    LivePreferences preferences_;
    GameDriver driver_;
    BoardView* board_;
    Narrator* narrator_;
    ScoreBar* scoreBar_;
    WindowMenus* menus_;
    ResultPanel* result_ = nullptr; ///< Made when the first game ends.
};

} // namespace cardmatch
