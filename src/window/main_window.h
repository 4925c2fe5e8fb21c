#pragma once

#include "game_driver.h"
#include "live_preferences.h"

#include <QMainWindow>

class QDialog;

namespace cardmatch {

class Banner;
class BoardView;
class Narrator;
class PlayersStrip;
class ResultPanel;
class ScoreBar;
class Storage;
class ThemeSwitcher;
class WindowCoach;
class WindowMenus;

/// The game's window. It creates the parts and connects them.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Setup& setup, const Preferences& preferences, Clock clock = steadyTime);

    /// Saves games and settings from now on, and offers or continues the latest unfinished game.
    /// Call it once, before show(). The storage must outlive the window.
    void keepIn(Storage& storage, bool continueLatest = false);

    /// Where the pictures of decks are looked up. Call it before show().
    void setPictureFolders(const QStringList& folders);

    [[nodiscard]] Banner& banner() { return *banner_; }
    [[nodiscard]] GameDriver& driver() { return driver_; }
    [[nodiscard]] LivePreferences& preferences() { return preferences_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyPreferences(const Preferences& preferences);

    /// The one place where a review gets its deck: the art and the names of the faces.
    [[nodiscard]] BoardView* createReplayBoard(const Record& record, QWidget* parent) const;
    [[nodiscard]] QDialog* createPrintDialog();

    void pick(Place place);
    void showStart();
    void showTable();
    void showEvents(const Events& events);
    void showResult(Guess lastPair);

    Clock clock_;
    LivePreferences preferences_;
    GameDriver driver_;
    BoardView* board_;
    ThemeSwitcher* themes_;
    Narrator* narrator_;
    Banner* banner_;
    PlayersStrip* players_;
    ScoreBar* scoreBar_;
    WindowMenus* menus_;
    WindowCoach* coach_;
    ResultPanel* result_ = nullptr; ///< Made when the first game ends.
};

} // namespace cardmatch
