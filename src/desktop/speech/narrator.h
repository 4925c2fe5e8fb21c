#pragma once

#include "narration.h"

#include <QObject>

class QAction;

namespace cardmatch {

class Announcer;
class BoardView;
class GameDriver;
class Input;
class Messenger;

/// Follows the game, and tells a screen reader what happens and what the player asks to hear.
class Narrator final : public QObject {
    Q_OBJECT

public:
    /// Faces are called what the board calls them. It also speaks what the messenger says.
    Narrator(const GameDriver& driver, const BoardView& board, Messenger& messenger,
             QWidget* window);

    /// Say the last guess, the score and the current row.
    [[nodiscard]] QList<QAction*> actions() const { return actions_; }

private:
    void tellStart();
    [[nodiscard]] Scene scene() const;

    const GameController& game_;
    const Input& input_;
    const BoardView& board_;
    Announcer* announcer_;
    QList<QAction*> actions_;
};

} // namespace cardmatch
