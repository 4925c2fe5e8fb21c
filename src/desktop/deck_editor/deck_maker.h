#pragma once

#include "deck_import.h"
#include "deck_shelf.h"

class QDialog;
class QMenu;

namespace cardmatch {

class Banner;
class EditorDialog;
class GameDriver;
class Messenger;

/// Joins a window to the library: its drops, pastes and menu open the dialogs that make and keep
/// decks, and its game follows their changes. Making it reads no file and creates no dialog.
class DeckMaker final : public QObject {
    Q_OBJECT

public:
    /// What the command line opened, for as long as the library lacks it.
    struct Unsaved {
        Import found;
        QString path;
        SharedDeck deck;
    };

    DeckMaker(QWidget& window, GameDriver& driver, Banner& banner, Messenger& messenger,
              const DeckFolders& folders);

    [[nodiscard]] DeckShelf& shelf() { return shelf_; }

    /// For a saved game, which holds only the pairs that were dealt. Nothing if the deck is gone.
    [[nodiscard]] std::optional<SharedDeck> wholeDeckOf(const CardSource& source);

    /// The game in play is of this import, which was read from `path`.
    void offerToKeep(const Import& found, const QString& path);
    [[nodiscard]] const std::optional<Unsaved>& unsaved() const { return unsaved_; }

    /// For the menu bar: the ways to make a deck, the library, and every deck.
    [[nodiscard]] QMenu* createMainMenu();

    /// What a drop does.
    void import(const ImportSource& source);

    /// Offers what an editor held when the program was last ended, if anything.
    void offerAbandonedDraft();

    /// `divert` sees all that is dropped, pasted or opened, and says whether it took it.
    void divertImports(std::function<bool(const ImportSource&)> divert) {
        divert_ = std::move(divert);
    }

signals:
    void printWanted(const cardmatch::SharedDeck& deck);
    void shareWanted(const cardmatch::SharedDeck& deck);

private:
    [[nodiscard]] std::string idInPlay() const;
    void listDecks(QMenu& menu);
    void takeDropsOn(QWidget& window);
    [[nodiscard]] QDialog* createLibrary();
    EditorDialog& openEditor(const QString& draftId = {});
    void editDeckInPlay();
    void reviewUnsaved();
    void conclude(const DeckShelf::Outcome& outcome, bool thenPlay);

    QWidget& window_;
    GameDriver& driver_;
    Banner& banner_;
    Messenger& messenger_;
    DeckShelf shelf_;
    std::optional<Unsaved> unsaved_;
    QString offerToKeep_;
    std::function<bool(const ImportSource&)> divert_;
};

} // namespace cardmatch
