#pragma once

#include "background_work.h"
#include "review_dialog.h"
#include "storage.h"

#include <QObject>
#include <QPointer>

class QAction;

namespace cardmatch {

class GameDriver;
class Messenger;

/// Works out the review of a finished solo game in the background, and opens it. One is open at a
/// time, and the latest request wins.
class ReviewOpener final : public QObject {
    Q_OBJECT

public:
    ReviewOpener(QWidget& window, const GameDriver& driver, ReplayBoardMaker makeBoard,
                 Messenger& messenger);

    /// Gives it the games of earlier runs. The storage must outlive it.
    void readFrom(Storage& storage);

    /// Review Last Game.
    [[nodiscard]] QAction* action() const { return action_; }

    /// Needs readFrom().
    void openStored(const GameSummary& game) { load(game, {}); }

private:
    void openLast();
    void openLastOf(const Storage::SharedHistory& history);
    void load(const GameSummary& game, const QString& note);
    void open(const Record& record, const QString& note);
    void dropRequest();
    [[nodiscard]] static QString earlierGameNote();

    QWidget& window_;
    ReplayBoardMaker makeBoard_;
    Messenger& messenger_;
    QAction* action_;
    Storage* storage_ = nullptr;
    std::optional<Record> last_;       ///< The last solo game that was finished in this window.
    bool wasLastTogether_ = false;     ///< A game that has no review was finished after it.
    std::unique_ptr<QObject> request_; ///< What the storage answers to.
    QPointer<ReviewDialog> dialog_;
    BackgroundWork work_;
};

} // namespace cardmatch
