#pragma once

#include "computer_player.h"
#include "game.h"

#include <vector>

namespace cardmatch {

inline const std::shared_ptr<SolverCache>& sharedSolvers() {
    static const auto solvers = std::make_shared<SolverCache>();
    return solvers;
}

/// A deal with these keys, in one row.
inline Deal dealOfKeys(const std::vector<MatchKey>& keys) {
    Deal deal{Grid(static_cast<int>(keys.size()), 1), {}};
    for (const MatchKey key : keys) {
        deal.cards.push_back({key, key});
    }
    return deal;
}

/// A game with a computer at each seat, and a record of what was shown.
struct Sitting {
    Sitting(const Deal& deal, const std::vector<Level>& levels, std::uint32_t seed = 1,
            bool matchEarnsTurn = true)
        : game(deal, {static_cast<int>(levels.size()), matchEarnsTurn}), start(game.table()),
          shown(start) {
        for (Seat seat = 0; seat < std::ssize(levels); ++seat) {
            players.emplace_back(levels[seat], start, playerSeed(seed, seat), sharedSolvers());
        }
    }

    [[nodiscard]] const Table& table() const { return game.table(); }
    [[nodiscard]] Place choice() const { return players[table().turn].choose(table()); }

    /// Throws if the card cannot be turned.
    void flip(Place place) {
        Events events = game.flip(place);
        flips.push_back(std::get<Turned>(events.at(0)));
        append(events, game.turnBack());
        for (const Event& event : events) {
            shown.observe(event);
            for (ComputerPlayer& player : players) {
                player.observe(event);
            }
        }
    }

    Sitting& flipAll(const std::vector<Place>& places) {
        for (const Place place : places) {
            flip(place);
        }
        return *this;
    }

    /// Gives up on a game that seems endless.
    Sitting& playOut() {
        while (!table().isOver() && table().guesses < 50'000) {
            flip(choice());
        }
        return *this;
    }

    Game game;
    Table start;
    Knowledge shown;
    std::vector<ComputerPlayer> players;
    std::vector<Turned> flips;
};

} // namespace cardmatch
