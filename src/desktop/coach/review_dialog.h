#pragma once

#include "review_story.h"

#include <QDialog>

namespace cardmatch {

class BoardView;

/// Makes a board with the art and the face names of a game's deck. Its cards must change at once,
/// because a replay also goes backwards.
using ReplayBoardMaker = std::function<BoardView*(const Record& record, QWidget* parent)>;

/// A finished solo game: its split into par, mistakes and luck, a chart, and a replay. `note` says
/// which game it is, where that might surprise. It may be empty.
[[nodiscard]] QDialog* createReviewDialog(const Record& record, const Review& review,
                                          const QString& note, const ReplayBoardMaker& makeBoard,
                                          QWidget* parent);

} // namespace cardmatch
