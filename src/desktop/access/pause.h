#pragma once

#include <QObject>

class QAbstractButton;
class QAction;

namespace cardmatch {

class BoardView;
class GameDriver;

/// Holds the game while the player asks for it, with the cards covered, and while its window
/// cannot be seen.
class Pause final : public QObject {
    Q_OBJECT

public:
    Pause(GameDriver& driver, BoardView& board);

    [[nodiscard]] QAction* action() const { return action_; }

    void setWindowShown(bool shown);

private:
    void setCovered(bool covered);

    GameDriver& driver_;
    BoardView& board_;
    QAction* action_;
    QAbstractButton* cover_ = nullptr; ///< Made when it is first needed.
    bool coversCards_ = false;
    bool isWindowShown_ = true;
};

} // namespace cardmatch
