#pragma once

#include "grid.h"

#include <QWidget>

#include <vector>

namespace cardmatch {

class BoardView;

/// An eye on each face-down card of a replay that the player had already seen.
class SeenMarks final : public QWidget {
    Q_OBJECT

public:
    /// The board must already have its cards.
    explicit SeenMarks(BoardView& board);

    void mark(std::vector<Place> seen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardView& board_;
    std::vector<Place> seen_;
};

} // namespace cardmatch
