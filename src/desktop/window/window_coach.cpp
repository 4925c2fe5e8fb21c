#include "window_coach.h"

#include "game_keeper.h"

#include <QWidget>

#include <utility>

namespace cardmatch {

WindowCoach::WindowCoach(QWidget& window, GameDriver& driver, BoardView& board,
                         ReplayBoardMaker makeBoard)
    : QObject(&window), hints_(driver, board, solvers_),
      reviews_(window, driver, std::move(makeBoard), solvers_),
      result_(driver, reviews_.action(), solvers_) {
    connect(&hints_, &HintGiver::said, this, &WindowCoach::said);
    connect(&reviews_, &ReviewOpener::refused, this, &WindowCoach::remarked);
    connect(&result_, &SoloResult::amended, this,
            [this](const ResultMessage&, const QString& news) { emit said(news); });
}

void WindowCoach::readFrom(Storage& storage, const GameKeeper& games) {
    reviews_.readFrom(storage);
    result_.readFrom(storage);
    connect(&games, &GameKeeper::reviewWanted, &reviews_, &ReviewOpener::openStored);
}

} // namespace cardmatch

#include "moc_window_coach.cpp"
