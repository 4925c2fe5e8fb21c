#include "narration.h"

#include "titles.h"

namespace cardmatch {

Scene Scene::of(const GameController& game, FaceNamer nameOf, Place focus) {
    const Setup& setup = game.setup();
    const std::span<const Turned> guess = game.lastGuess();
    return {game.table(),
            std::move(nameOf),
            focus,
            setup.isSolo() ? Texts() : PlayerTitles::names(setup.players),
            !guess.empty() && setup.isComputer(guess.back().by),
            game.missedPartner(),
            game.coach().helpersCard()};
}

std::string Narration::start(const Setup& setup, std::span<const Turned> begun,
                             const Scene& scene) {
    const Table& table = scene.table;
    const std::string openCards = begun.empty() ? "" : guess(begun, scene);
    if (table.grid.hasHalves()) {
        //: %1 is a number of cards, at least 4, and %2 the number of a row.
        const std::string rule =
            tr("New round. %1 cards lie face up. Match each card with one of the other "
               "half, which begins in row %2.");
        return joined({filled(rule, {std::to_string(table.grid.places()),
                                     std::to_string(table.grid.rows() / 2 + 1)}),
                       openCards});
    }
    const bool showsAll = std::ranges::all_of(
        table.spots, [](const Spot& spot) { return spot.status == Status::Open; });
    return joined(
        {table.guesses == 0 ? tr("New deal.") : tr("The game goes on."),
         //: The number of cards, which is at least 4, then the number of rows.
         filled(tr("%1 cards in %n rows.", nullptr, table.grid.rows()),
                {std::to_string(table.grid.places())}),
         filled(tr("%1."), {GameTitles::title(setup.board())}), GameTitles::goal(setup.source),
         table.guesses > 0 ? score(table, scene.players) : turnOf(table.turn, scene.players),
         showsAll ? tr("All cards are face up for a first look.") : std::string(),
         table.isFaceUp ? tr("All cards lie face up.") : std::string(), openCards, helper(scene)});
}

std::string Narration::events(const Events& events, const Scene& scene) {
    Texts sentences;
    for (const Event& next : events) {
        sentences.push_back(event(next, scene));
    }
    if (!events.empty() && !findEvent<Removed>(events)) {
        sentences.push_back(helper(scene));
    }
    return joined(sentences);
}

std::string Narration::helper(const Scene& scene) {
    return scene.helpersCard ? filled(tr("Your helper points: %1."),
                                      {CardNames::place(scene.table.grid, *scene.helpersCard)})
                             : "";
}

std::string Narration::guess(std::span<const Turned> cards, const Scene& scene) {
    if (cards.empty()) {
        return tr("There is no guess to repeat.");
    }
    Texts sentences;
    for (const Turned& turned : cards) {
        sentences.push_back(cardAndPlace(turned, scene));
    }
    if (cards.size() == 1) {
        sentences.push_back(scene.byComputer ? std::string() : tr("Pick a second card."));
    } else {
        sentences.push_back(cards[0].card.key == cards[1].card.key ? tr("Match.")
                                                                   : tr("No match."));
    }
    return joined(sentences);
}

std::string Narration::score(const Table& table, const Texts& players) {
    Texts sentences;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        sentences.push_back(pairsOf(seat, table, players));
    }
    return joined({joined(sentences),
                   filled(tr("Guesses made: %1."), {std::to_string(table.guesses)}),
                   filled(tr("Matches made: %1."), {std::to_string(table.matches)}),
                   pairsLeft(table), table.isOver() ? std::string() : turnOf(table.turn, players)});
}

std::string Narration::row(const Scene& scene) {
    const Grid& grid = scene.table.grid;
    const Cell focus = grid.cellOf(scene.focus);
    const auto spots =
        std::span(scene.table.spots).subspan(scene.focus - focus.column, grid.columnsIn(focus.row));
    Texts sentences{filled(tr("Row %1."), {std::to_string(focus.row + 1)})};
    for (int first = 0, last = 0; first < std::ssize(spots); first = ++last) {
        while (!spots[first].card && last + 1 < std::ssize(spots) &&
               spots[last + 1] == spots[first]) {
            ++last;
        }
        sentences.push_back(columns(first + 1, last + 1, spots[first], scene));
    }
    return joined(sentences);
}

std::string Narration::event(const Event& event, const Scene& scene) {
    return std::visit(
        Overloaded{[&](const Turned& turned) {
                       return turned.place == scene.focus && !scene.byComputer
                                  //: The name of a card, spoken as a sentence.
                                  ? filled(tr("%1."), {scene.nameOf(turned.card.face)})
                                  : cardAndPlace(turned, scene);
                   },
                   [&](const Matched& matched) {
                       return joined({tr("Match."), pairsOf(matched.by, scene.table, scene.players),
                                      pairsLeft(scene.table)});
                   },
                   [&](const Missed& missed) {
                       return joined({tr("No match."), partnerOf(missed.guess.first, scene)});
                   },
                   [&](const TurnedBack& back) {
                       if (back.guess.first == back.guess.second) {
                           return tr("Put back.");
                       }
                       return scene.table.isFaceUp ? std::string() : tr("Turned back.");
                   },
                   // A player who has moved on is listening for the next card.
                   [&](const Removed& removed) {
                       return scene.focus == removed.guess.first ||
                                      scene.focus == removed.guess.second
                                  ? tr("The pair leaves the table.")
                                  : std::string();
                   },
                   [&](const TurnPassed& passed) { return turnOf(passed.to, scene.players); },
                   [&](const AllHidden&) {
                       return scene.players.empty()
                                  ? tr("All cards are face down. Pick a card.")
                                  : joined({tr("All cards are face down."),
                                            turnOf(scene.table.turn, scene.players)});
                   },
                   // The winning message follows, and is spoken as it is shown.
                   [](const Finished&) { return std::string(); }},
        event);
}

std::string Narration::cardAndPlace(const Turned& turned, const Scene& scene) {
    //: A place, then the card that was turned there.
    return filled(tr("%1, %2."), {CardNames::place(scene.table.grid, turned.place),
                                  scene.nameOf(turned.card.face)});
}

std::string Narration::partnerOf(Place first, const Scene& scene) {
    if (!scene.missedPartner) {
        return {};
    }
    const auto nameAt = [&](Place place) {
        return scene.nameOf(scene.table.spots[place].card->face);
    };
    return filled(tr("“%1” goes with “%2”."), {nameAt(first), nameAt(*scene.missedPartner)});
}

std::string Narration::pairsOf(Seat seat, const Table& table, const Texts& players) {
    return players.empty() || table.seating.isTeam
               ? std::string()
               : filled(tr("%1 has %n pair(s).", nullptr, table.pairsWon.at(seat)),
                        {players.at(seat)});
}

std::string Narration::turnOf(Seat seat, const Texts& players) {
    return players.empty() ? std::string() : filled(tr("%1's turn."), {players.at(seat)});
}

std::string Narration::pairsLeft(const Table& table) {
    return table.isOver()
               ? std::string()
               : filled(tr("Pairs left: %1."), {std::to_string(table.pairs() - table.matches)});
}

std::string Narration::columns(int first, int last, const Spot& spot, const Scene& scene) {
    if (scene.table.isFaceUp && spot.status == Status::Open) {
        return filled(tr("Column %1, %2, picked."),
                      {std::to_string(first), scene.nameOf(spot.card->face)});
    }
    if (spot.card) {
        return filled(
            (spot.status == Status::Matched ? tr("Column %1, %2, matched.") : tr("Column %1, %2.")),
            {std::to_string(first), scene.nameOf(spot.card->face)});
    }
    const bool empty = spot.status == Status::Empty;
    if (first == last) {
        return filled((empty ? tr("Column %1, empty.") : tr("Column %1, face down.")),
                      {std::to_string(first)});
    }
    return filled((empty ? tr("Columns %1 to %2, empty.") : tr("Columns %1 to %2, face down.")),
                  {std::to_string(first), std::to_string(last)});
}

} // namespace cardmatch
