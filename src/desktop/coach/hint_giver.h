#pragma once

#include "background_work.h"
#include "hint.h"

#include <QObject>

class QAction;

namespace cardmatch {

class BoardView;
class GameDriver;
class HintBubble;

/// Points at the best next card when asked, and says why. The hint stays until a card is turned.
class HintGiver final : public QObject {
    Q_OBJECT

public:
    HintGiver(GameDriver& driver, BoardView& board, std::shared_ptr<SolverCache> solvers);

    [[nodiscard]] QAction* action() const { return action_; }

signals:
    /// For a screen reader: what the bubble says, and where the hand points.
    void said(const QString& text);

private:
    /// Why there is no hint now, or nothing.
    [[nodiscard]] QString obstacle() const;
    void ask();
    void give(const Hint& hint);
    void showBubble(const QString& sentence);
    void follow(const Events& events);
    void withdraw();

    GameDriver& driver_;
    BoardView& board_;
    std::shared_ptr<SolverCache> solvers_;
    QAction* action_;
    HintBubble* bubble_ = nullptr; ///< Made when it is first needed.
    bool isPointing_ = false;
    bool showsObstacle_ = false;
    BackgroundWork work_;
};

} // namespace cardmatch
