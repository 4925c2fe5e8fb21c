#pragma once

#include "storage.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace cardmatch {

class Banner;
class GameDriver;

/// Saves the game after every guess, and offers the unfinished ones. Make it before the first flip.
class GameKeeper final : public QObject {
    Q_OBJECT

public:
    GameKeeper(QWidget& window, GameDriver& driver, Storage& storage, Banner& banner);

    /// The Continue submenu and Statistics.
    [[nodiscard]] QList<QAction*> actions() const;

    void offerLatest();

    /// Says so if there is nothing to continue.
    void continueLatest();

signals:
    void reviewWanted(const cardmatch::GameSummary& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] static QString describe(const SavedGame& game);
    void saveGuessOrHelp(const Events& events);
    void saveProgress();
    void beginGame();
    void resume(const SavedGame& game);
    void offer(const SavedGame& game);
    void fillMenu();

    GameDriver& driver_;
    Storage& storage_;
    Banner& banner_;
    QMenu* menu_;
    QAction* statistics_;
    std::optional<SavedGame> saved_;    ///< The game in play, once it has a guess.
    std::optional<SavedGame> resuming_; ///< Only while the driver changes to it.
    std::vector<SavedGame> listed_;
    bool wasLeft_ = false; ///< The player has been in another window.
};

} // namespace cardmatch
