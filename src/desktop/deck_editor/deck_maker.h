#pragma once

#include "deck_import.h"
#include "deck_in_play.h"

class QDialog;

namespace cardmatch {

class Messenger;
class EditorDialog;

/// Opens the dialogs that make and keep decks, from a window's drops, pastes and menus. Making it
/// reads no file and creates no dialog.
class DeckMaker final : public QObject {
    Q_OBJECT

public:
    DeckMaker(QWidget& window, GameDriver& driver, Banner& banner, Messenger& messenger,
              const DeckFolders& folders);

    [[nodiscard]] DeckShelf& shelf() { return shelf_; }
    [[nodiscard]] DeckInPlay& inPlay() { return inPlay_; }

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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeDropsOn(QWidget& window) const;
    [[nodiscard]] QDialog* createLibrary();
    void openEditor(const std::function<void(EditorDialog&)>& fill, const QString& draftId = {});
    void startBlank();
    void paste();
    void edit(const SharedDeck& deck);
    void editDeckInPlay();
    void reviewUnsaved();
    void play(const SharedDeck& deck);
    void finishKeeping(const DeckShelf::Outcome& outcome, bool thenPlay);

    QWidget& window_;
    GameDriver& driver_;
    Banner& banner_;
    Messenger& messenger_;
    DeckShelf shelf_;
    DeckInPlay inPlay_;
    std::function<bool(const ImportSource&)> divert_;
    bool isQuitting_ = false; ///< The window waits for an editor to close.
};

} // namespace cardmatch
