#pragma once

#include "background_work.h"
#include "storage.h"

#include <QObject>

namespace cardmatch {

/// Reads solo games from the history and reviews them, in the background.
class MistakeCounter final : public QObject {
    Q_OBJECT

public:
    /// Keeps the work small however long the history is.
    static constexpr std::size_t mostGames = 300;

    explicit MistakeCounter(Storage& storage) : storage_(storage) {}

    /// Reviews the last mostGames that count on a board, in place of any that are under way.
    void count(const GameHistory& history, const BoardStatistics& board);
    void cancel();

signals:
    /// In the order of the games. One that can no longer be read is left out.
    void counted(const std::vector<double>& mistakes);

private:
    void review(const std::vector<Record>& records);

    Storage& storage_;
    int request_ = 0;
    BackgroundWork work_;
};

} // namespace cardmatch
