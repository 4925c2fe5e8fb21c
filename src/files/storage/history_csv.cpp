#include "history_csv.h"

#include <algorithm>

namespace cardmatch {
namespace {

QByteArray rowOf(const QStringList& cells) {
    std::vector<std::string> texts;
    std::ranges::transform(cells, std::back_inserter(texts), &QString::toStdString);
    return QByteArray::fromStdString(csvLine(texts));
}

QString playerCell(const GameSummary& game, Seat seat) {
    const Player& player = game.players.at(seat);
    if (player.computer) {
        return QString("computer %1 (%2)")
            .arg(QString::number(seat + 1), QString::fromUtf8(levelName(*player.computer)));
    }
    return player.name.empty() ? QString("player %1").arg(seat + 1)
                               : QString::fromStdString(player.name);
}

QString winnerCell(const GameSummary& game) {
    if (game.pairsWon.size() < 2) {
        return {};
    }
    if (game.isTeam) {
        return "team";
    }
    const std::vector<Seat> leaders = leadingSeats(game.pairsWon);
    return leaders.size() == 1 ? playerCell(game, leaders.front()) : QString("tie");
}

} // namespace

QByteArray historyCsv(const GameHistory& history) {
    const auto yesOrNo = [](bool value) { return QString(value ? "yes" : "no"); };
    qsizetype seats = 4; // Programs rely on these columns being there.
    for (const GameSummary& game : history.games) {
        seats = std::max<qsizetype>(seats, std::ssize(game.pairsWon));
    }
    QStringList headings =
        QString("finished,game,pairs,deal,guesses,seconds,replay,helped,winner").split(',');
    for (qsizetype seat = 1; seat <= seats; ++seat) {
        headings << QString("player%1").arg(seat) << QString("pairs%1").arg(seat);
    }
    QByteArray csv = rowOf(headings);
    for (const GameSummary& game : history.games) {
        QStringList cells{
            QString::fromStdString(isoText(game.when)).section('.', 0, 0) + 'Z',
            QString::fromStdString(game.board.label()),
            QString::number(game.board.pairs),
            QString::number(game.dealNumber),
            QString::number(game.guesses),
            QString::number(std::chrono::duration<double>(game.duration).count(), 'f', 1),
            yesOrNo(game.repeated),
            yesOrNo(game.helped),
            winnerCell(game)};
        for (Seat seat = 0; seat < std::ssize(game.pairsWon); ++seat) {
            cells << playerCell(game, seat) << QString::number(game.pairsWon[seat]);
        }
        cells.resize(headings.size());
        csv.append(rowOf(cells));
    }
    return csv;
}

} // namespace cardmatch
