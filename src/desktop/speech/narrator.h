#pragma once

#include "narration.h"

#include <QObject>

class QAction;

namespace cardmatch {

class Announcer;
class BoardView;
class GameDriver;
class Input;

/// Follows the game, and tells a screen reader what happens and what the player asks to hear.
class Narrator final : public QObject {
    Q_OBJECT

public:
    /// Faces are called what the board calls them.
    Narrator(const GameDriver& driver, const BoardView& board, QWidget* window);

    /// Speaks a message that the window shows, after whatever has just happened.
    void say(const QString& text);

    /// Say the last guess, the score and the current row.
    [[nodiscard]] QList<QAction*> actions() const { return actions_; }

signals:
    /// What was said in answer to an action, for those who have no screen reader.
    void answered(const QString& text);

private:
    void tellStart();
    void addQuestion(const QString& text, Qt::Key key, std::function<std::string()> answer);
    [[nodiscard]] Scene scene() const;

    const GameController& game_;
    const Input& input_;
    const BoardView& board_;
    Announcer* announcer_;
    QList<QAction*> actions_;
};

} // namespace cardmatch
