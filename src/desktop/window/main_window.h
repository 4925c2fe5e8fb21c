#pragma once

#include "deck_folders.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "messenger.h"
#include "tutor.h"

#include <QMainWindow>

class QDialog;

namespace cardmatch {

class Banner;
class BoardView;
class BookDialog;
class DeckMaker;
class GameKeeper;
class PeopleMenu;
class PlayersStrip;
class ReviewOpener;
class ScoreBar;
class ShareDialog;
class Storage;
class ThemeSwitcher;
struct Import;

/// The game's window. It creates the parts and connects them.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// The storage must outlive it.
    MainWindow(const Setup& setup, const Preferences& preferences, Storage& storage,
               Clock clock = steadyTime, const DeckFolders& decks = DeckFolders::standard());

    /// Offers or continues the latest unfinished game. Call it once, before show().
    void takeUpUnfinished(bool continueLatest);

    /// Makes the first game the one that was last chosen. Call it before show().
    void dealAsLastTime();

    /// Starts learning the first game's deck.
    void learn() const;

    /// Says that the first game's deck is this import of `path`, which the window then offers to
    /// keep. Call it before show().
    void adoptImport(const Import& found, const QString& path);

    /// Does what dropping them on the window does. Call it after show().
    void openFiles(const QStringList& paths);

    [[nodiscard]] Banner& banner() { return *banner_; }
    [[nodiscard]] GameDriver& driver() { return driver_; }
    [[nodiscard]] LivePreferences& preferences() { return preferences_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // These three are in window_menus.cpp.
    void createGameMenu(QAction* hint);
    void createLearnMenu();
    void createViewAndHelpMenus(Storage& storage);

    void applyPreferences(const Preferences& preferences);
    void applyLooks();
    void leaveSimpleMode(Storage& storage);
    void tellWayOut();

    /// The one place where a review gets the art and the names of the faces.
    [[nodiscard]] BoardView* createReplayBoard(const Record& record, QWidget* parent) const;
    [[nodiscard]] QDialog* createPrintDialog(const Setup& setup, const Dealt& cards);
    [[nodiscard]] ShareDialog* createShareDialog(const Setup& setup);

    [[nodiscard]] BookDialog& classBook();
    void showNewTable();
    void showTable();

    Clock clock_;
    QString bookPath_;
    LivePreferences preferences_;
    GameDriver driver_;
    Messenger messenger_{this};
    BoardView* board_;
    ThemeSwitcher* themes_;
    QList<QAction*> questions_;
    Banner* banner_;
    PlayersStrip* players_;
    ScoreBar* scoreBar_;
    DeckMaker* decks_;
    ReviewOpener* reviews_;
    GameKeeper* games_ = nullptr;
    PeopleMenu* people_ = nullptr;
    Tutor tutor_;
    BookDialog* classBook_ = nullptr;
    QAction* pause_ = nullptr;
    QStringList inputs_;        ///< What the command line named as the deck.
    QWidget* wayOut_ = nullptr; ///< Of simple mode.
};

} // namespace cardmatch
