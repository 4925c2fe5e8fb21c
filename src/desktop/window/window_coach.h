#pragma once

#include "hint_giver.h"
#include "review_opener.h"
#include "solo_result.h"

namespace cardmatch {

class GameKeeper;

/// The hint, the winning message and the review of one window. They share their solved boards.
class WindowCoach final : public QObject {
    Q_OBJECT

public:
    WindowCoach(QWidget& window, GameDriver& driver, BoardView& board, ReplayBoardMaker makeBoard);

    /// The storage must outlive the window.
    void readFrom(Storage& storage, const GameKeeper& games);

    [[nodiscard]] QList<QAction*> actions() const { return {hints_.action(), reviews_.action()}; }
    [[nodiscard]] SoloResult& result() { return result_; }

signals:
    /// For a screen reader.
    void said(const QString& text);

    /// To be shown briefly, and spoken.
    void remarked(const QString& text);

private:
    std::shared_ptr<SolverCache> solvers_ = std::make_shared<SolverCache>();
    HintGiver hints_;
    ReviewOpener reviews_;
    SoloResult result_;
};

} // namespace cardmatch
