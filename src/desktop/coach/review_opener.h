#pragma once

#include "review_dialog.h"
#include "storage.h"

namespace cardmatch {

class GameDriver;
class Messenger;

/// Works out the review of a finished solo game in the background, and opens it. One is open at a
/// time, and the latest request wins.
class ReviewOpener final : public QObject {
    Q_OBJECT

public:
    ReviewOpener(QWidget& window, const GameDriver& driver, Storage& storage,
                 ReplayBoardMaker makeBoard, Messenger& messenger);

    /// Review Last Game.
    [[nodiscard]] QAction* action() const { return action_; }

    void openStored(const GameSummary& game) { load(game, false); }

private:
    void openLast();

    // `isEarlier` means that a later game, which has no review, was asked for.
    void load(const GameSummary& game, bool isEarlier);
    void open(const std::function<std::vector<Record>(GameStore&)>& fetch, bool isEarlier);

    QWidget& window_;
    Storage& storage_;
    ReplayBoardMaker makeBoard_;
    Messenger& messenger_;
    QAction* action_;
    std::optional<Record> last_;     ///< The last solo game that was finished in this window.
    bool wasLastTogether_ = false;   ///< A game that has no review was finished after it.
    std::optional<QObject> request_; ///< What the storage answers to.
    QPointer<QDialog> dialog_;
};

} // namespace cardmatch
