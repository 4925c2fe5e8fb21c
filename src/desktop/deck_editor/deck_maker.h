#pragma once

#include "deck_import.h"
#include "deck_menus.h"
#include "deck_shelf.h"

class QDialog;

namespace cardmatch {

class Banner;
class GameDriver;
class PreviewDialog;
struct Setup;

/// Connects decks to a window: its drops, pastes and menus, the dialogs that they open, and the
/// game in play. Making it reads no file and creates no dialog.
class DeckMaker final : public QObject {
    Q_OBJECT

public:
    DeckMaker(QWidget& window, GameDriver& driver, Banner& banner, const DeckFolders& folders);

    [[nodiscard]] DeckShelf& shelf() { return shelf_; }

    /// For the menu bar: the ways to make a deck, the library, and every deck.
    [[nodiscard]] QMenu* createMainMenu();

    /// Only the decks.
    [[nodiscard]] QMenu* createPlayMenu();

    /// The game in play is of this draft, which was read from `path`.
    void offerToKeep(const Draft& draft, const QString& path);

signals:
    void printWanted(const cardmatch::Setup& setup);

    /// The deck in play has another title or other pairs, for the games that follow.
    void deckUpdated();

    /// For the status bar and a screen reader.
    void remarked(const QString& text);

    /// For a screen reader.
    void said(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the command line opened, for as long as the library lacks it.
    struct Unkept {
        Draft draft;
        QString path;
        SharedDeck deck;
    };

    void takeDropsOn(QWidget& window) const;
    [[nodiscard]] QDialog* createLibrary();
    void openPreview(const std::function<void(PreviewDialog&)>& fill);
    void import(const ImportSource& source);
    void paste();
    void edit(const SharedDeck& deck);
    void editDeckInPlay();
    void reviewUnkept();
    void finishKeeping(const DeckShelf::Outcome& outcome, bool thenPlay);
    void play(const SharedDeck& deck);
    void playKept(const std::string& id);
    void completeDeck();
    void follow(const SharedDeck& deck);
    void leave(const std::string& id);
    [[nodiscard]] bool isInPlay(const std::string& id) const;
    [[nodiscard]] bool closePreviews();

    QWidget& window_;
    GameDriver& driver_;
    Banner& banner_;
    DeckShelf shelf_;
    DeckMenus menus_;
    std::optional<Unkept> unkept_;
    QString offer_;
    bool isQuitting_ = false; ///< The window waits for a preview to close.
};

} // namespace cardmatch
