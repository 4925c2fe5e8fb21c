#pragma once

#include "review_story.h"

#include <QDialog>

class QSlider;

namespace cardmatch {

class BoardView;

/// Makes a board with the art and the face names of a game's deck. Its cards must change at once,
/// because a replay also goes backwards.
using ReplayBoardMaker = std::function<BoardView*(const Record& record, QWidget* parent)>;

/// A finished solo game: its split into par, mistakes and luck, a chart, and a replay.
class ReviewDialog final : public QDialog {
    Q_OBJECT

public:
    /// `note` says which game it is, where that might surprise. It may be empty.
    ReviewDialog(const Record& record, const Review& review, const QString& note,
                 const ReplayBoardMaker& makeBoard, QWidget* parent);

private:
    [[nodiscard]] QLayout* createControls();
    [[nodiscard]] static QString spoken(const Moment& moment);

    BoardView* board_;
    ReviewStory story_;
    QSlider* slider_;
};

} // namespace cardmatch
