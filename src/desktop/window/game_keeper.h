#pragma once

#include "storage.h"

#include <QMenu>

namespace cardmatch {

class Banner;
class DeckMaker;
class GameDriver;

/// Stores the games that a person plays and chooses, and brings them back. Those that were left are
/// in the Continue menu, and the latest in the banner.
class GameKeeper final : public QObject {
    Q_OBJECT

public:
    GameKeeper(QWidget& window, GameDriver& driver, Storage& storage, Banner& banner,
               DeckMaker& decks);

    [[nodiscard]] QAction* menuAction() const { return menu_->menuAction(); }

    void offerLatest();

    /// Says so if there is nothing to continue.
    void continueLatest();

    /// At the start. It leaves the first game alone if that is the same but for its shuffle.
    void dealAsLastTime();

    /// For the person who has just been chosen.
    void handOver(bool isNewPerson);

private:
    [[nodiscard]] CardSource lastSource();
    void noteChoice(const Setup& chosen);
    void noteSave(const SavedGame& game);
    void beginGame();
    void resume(const SavedGame& game);
    void offer(const SavedGame& game);
    void listOthers();

    GameDriver& driver_;
    Storage& storage_;
    Banner& banner_;
    DeckMaker& decks_;
    QMenu* menu_;
    std::optional<SavedGame> inPlay_;   ///< As it was last saved.
    std::optional<SavedGame> resuming_; ///< Only while the driver changes to it.
    std::vector<SavedGame> others_;     ///< For the menu.
    bool wasLeft_ = false;              ///< The player has been in another window.
};

} // namespace cardmatch
