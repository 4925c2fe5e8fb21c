#include "together_result.h"

#include "player_titles.h"

#include <QFontMetrics>

#include <algorithm>
#include <functional>
#include <numeric>

namespace cardmatch {
namespace {

QStringList rankedScores(const QStringList& names, const std::vector<int>& pairsWon) {
    std::vector<Seat> seats(pairsWon.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, std::greater(), [&](Seat seat) { return pairsWon[seat]; });
    QStringList lines;
    for (const Seat seat : seats) {
        lines.append(PlayerTitles::score(names[seat], pairsWon[seat]));
    }
    return lines;
}

} // namespace

ResultMessage TogetherResult::message(const Setup& setup, const Table& table,
                                      const QFontMetrics& metrics) {
    const QStringList names = PlayerTitles::names(setup.players);
    if (names.size() == 1) {
        return {.headline = tr("All pairs found!"),
                .details = tr("%1 took %n guesses.", nullptr, table.guesses).arg(names.front())};
    }
    const std::vector<Seat> leaders = leadingSeats(table.pairsWon);
    const QString winner = metrics.elidedText(names[leaders.front()], Qt::ElideMiddle,
                                              metrics.averageCharWidth() * 22);
    return {.headline =
                leaders.size() == 1 ? tr("%1 wins!").arg(winner) : tr("A tie. Well played!"),
            .details = rankedScores(names, table.pairsWon).join('\n'),
            .defaultButton = tr("Rematch")};
}

QString TogetherResult::spoken(const ResultMessage& message) {
    return message.headline + ' ' + QString(message.details).replace('\n', ". ");
}

} // namespace cardmatch
