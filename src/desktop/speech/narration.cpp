#include "narration.h"

#include <algorithm>

namespace cardmatch {
namespace {

QString inOrder(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

QString Narration::opening(const Table& table, const QStringList& players) {
    const bool showsAll = std::ranges::all_of(
        table.spots, [](const Spot& spot) { return spot.status == Status::Open; });
    return inOrder({table.guesses == 0 ? tr("New deal.") : tr("The game goes on."),
                    //: The number of cards, which is at least 4, then the number of rows.
                    tr("%1 cards in %n rows.", nullptr, table.grid.rows()).arg(table.grid.places()),
                    table.guesses > 0 ? score(table, players) : turnOf(table.turn, players),
                    showsAll ? tr("All cards are face up for a first look.") : QString()});
}

QString Narration::events(const Events& events, const Scene& scene) {
    QStringList sentences;
    for (const Event& next : events) {
        sentences.append(event(next, scene));
    }
    return inOrder(sentences);
}

QString Narration::guess(std::span<const Turned> cards, const Scene& scene) {
    if (cards.empty()) {
        return tr("There is no guess to repeat.");
    }
    QStringList sentences;
    for (const Turned& turned : cards) {
        sentences.append(cardAndPlace(turned, scene));
    }
    if (cards.size() == 1) {
        sentences.append(scene.byComputer ? QString() : tr("Pick a second card."));
    } else {
        sentences.append(cards[0].card.key == cards[1].card.key ? tr("Match.") : tr("No match."));
    }
    return inOrder(sentences);
}

QString Narration::score(const Table& table, const QStringList& players) {
    QStringList sentences;
    for (Seat seat = 0; seat < players.size(); ++seat) {
        sentences.append(pairsOf(seat, table, players));
    }
    return inOrder(sentences +
                   QStringList{tr("Guesses made: %1.").arg(table.guesses),
                               tr("Matches made: %1.").arg(table.matches), pairsLeft(table),
                               table.isOver() ? QString() : turnOf(table.turn, players)});
}

QString Narration::row(const Scene& scene) {
    const Grid& grid = scene.table.grid;
    const Cell focus = grid.cellOf(scene.focus);
    const auto spots =
        std::span(scene.table.spots).subspan(scene.focus - focus.column, grid.columnsIn(focus.row));
    QStringList sentences{tr("Row %1.").arg(focus.row + 1)};
    for (int first = 0, last = 0; first < std::ssize(spots); first = ++last) {
        while (!spots[first].card && last + 1 < std::ssize(spots) &&
               spots[last + 1] == spots[first]) {
            ++last;
        }
        sentences.append(columns(first + 1, last + 1, spots[first], scene));
    }
    return inOrder(sentences);
}

QString Narration::event(const Event& event, const Scene& scene) {
    return std::visit(
        Overloaded{
            [&](const Turned& turned) {
                return turned.place == scene.focus && !scene.byComputer
                           //: The name of a card, spoken as a sentence.
                           ? tr("%1.").arg(scene.nameOf(turned.card.face))
                           : cardAndPlace(turned, scene);
            },
            [&](const Matched& matched) {
                return inOrder({tr("Match."), pairsOf(matched.by, scene.table, scene.players),
                                pairsLeft(scene.table)});
            },
            [](const Missed&) { return tr("No match."); },
            [](const TurnedBack&) { return tr("Turned back."); },
            // A player who has moved on is listening for the next card.
            [&](const Removed& removed) {
                return scene.focus == removed.guess.first || scene.focus == removed.guess.second
                           ? tr("The pair leaves the table.")
                           : QString();
            },
            [&](const TurnPassed& passed) { return turnOf(passed.to, scene.players); },
            [&](const AllHidden&) {
                return scene.players.isEmpty() ? tr("All cards are face down. Pick a card.")
                                               : inOrder({tr("All cards are face down."),
                                                          turnOf(scene.table.turn, scene.players)});
            },
            // The winning message follows, and is spoken as it is shown.
            [](const Finished&) { return QString(); }},
        event);
}

QString Narration::cardAndPlace(const Turned& turned, const Scene& scene) {
    //: A place, then the card that was turned there.
    return tr("%1, %2.").arg(CardNames::place(scene.table.grid, turned.place),
                             scene.nameOf(turned.card.face));
}

QString Narration::pairsOf(Seat seat, const Table& table, const QStringList& players) {
    return players.isEmpty()
               ? QString()
               : tr("%1 has %n pair(s).", nullptr, table.pairsWon.at(seat)).arg(players.at(seat));
}

QString Narration::turnOf(Seat seat, const QStringList& players) {
    return players.isEmpty() ? QString() : tr("%1's turn.").arg(players.at(seat));
}

QString Narration::pairsLeft(const Table& table) {
    return table.isOver() ? QString() : tr("Pairs left: %1.").arg(table.pairs() - table.matches);
}

QString Narration::columns(int first, int last, const Spot& spot, const Scene& scene) {
    if (spot.card) {
        return (spot.status == Status::Matched ? tr("Column %1, %2, matched.")
                                               : tr("Column %1, %2."))
            .arg(QString::number(first), scene.nameOf(spot.card->face));
    }
    const bool empty = spot.status == Status::Empty;
    if (first == last) {
        return (empty ? tr("Column %1, empty.") : tr("Column %1, face down.")).arg(first);
    }
    return (empty ? tr("Columns %1 to %2, empty.") : tr("Columns %1 to %2, face down."))
        .arg(QString::number(first), QString::number(last));
}

} // namespace cardmatch
