#pragma once

#include <QObject>

class QAction;

namespace cardmatch {

class BoardView;
class GameDriver;
class HintBubble;
class Messenger;

/// The Hint action, and the bubble that gives the reason for a hint or for its refusal.
class HintGiver final : public QObject {
    Q_OBJECT

public:
    HintGiver(GameDriver& driver, BoardView& board, Messenger& messenger);

    [[nodiscard]] QAction* action() const { return action_; }

private:
    void ask();
    void tellHint();
    void showBubble(const QString& sentence);
    void hideOutdatedBubble();

    GameDriver& driver_;
    BoardView& board_;
    Messenger& messenger_;
    QAction* action_;
    HintBubble* bubble_ = nullptr; ///< Made when it is first needed.
};

} // namespace cardmatch
