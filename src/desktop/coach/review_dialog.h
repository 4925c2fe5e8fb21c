#pragma once

#include "review_story.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QSlider;

namespace cardmatch {

class Announcer;
class BoardView;
class ReviewChart;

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
    void goToSlip(int direction);
    void showMoment(int index);
    void sayMoment(int index);

    BoardView* board_;
    ReviewStory story_;
    ReviewChart* chart_;
    QLabel* heading_;
    QLabel* sentence_;
    QSlider* slider_;
    Announcer* announcer_;
    QPushButton* back_ = nullptr;
    QPushButton* forward_ = nullptr;
    QPushButton* previousSlip_ = nullptr;
    QPushButton* nextSlip_ = nullptr;
};

} // namespace cardmatch
