#pragma once

#include "storage.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace cardmatch {

class Banner;
class DeckInPlay;
class GameDriver;

/// Offers the games that were left: in the Continue menu, and the latest in the banner.
class UnfinishedGames final : public QObject {
    Q_OBJECT

public:
    UnfinishedGames(QWidget& window, GameDriver& driver, Storage& storage, Banner& banner,
                    DeckInPlay& decks);

    [[nodiscard]] QAction* menuAction() const;

    void offerLatest();

    /// Says so if there is nothing to continue.
    void continueLatest();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteSave(const SavedGame& game);
    void beginGame();
    void resume(const SavedGame& game);
    void offer(const SavedGame& game);
    void fillMenu();

    GameDriver& driver_;
    Storage& storage_;
    Banner& banner_;
    DeckInPlay& decks_;
    QMenu* menu_;
    std::optional<SavedGame> inPlay_;   ///< As it was last saved.
    std::optional<SavedGame> resuming_; ///< Only while the driver changes to it.
    std::vector<SavedGame> listed_;
    bool wasLeft_ = false; ///< The player has been in another window.
};

} // namespace cardmatch
