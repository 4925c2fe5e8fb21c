// Prints computers' games as JSON, for same_games.test.js to play again in a browser.

#include "game_controller.h"
#include "page_sources.h"

#include <iostream>

namespace {

using namespace cardmatch;

Json gamesOf(const Rules& rules, const std::vector<Player>& players) {
    Time now{};
    GameController game({}, {}, {.clock = [&now] { return now; }});
    Json games = Json::array();
    for (const DealNumber deal : {1U, 2U, 3U, highestDealNumber}) {
        // A computer with no memory would take thousands of guesses on a whole board.
        const bool isSmall = players.front().computer < Level::Hard || rules.pairs() > 26;
        game.start({rules, isSmall ? 8 : rules.pairs(), deal, players, deal != 3});
        while (game.phase() != Phase::Over) {
            if (const auto request = game.coach().solveRequest()) {
                game.supply(std::make_shared<Solver>(request->shape, request->contest));
            }
            now += game.timeToNextStep().value_or(Time{});
            game.advance();
        }
        Json flips = Json::array();
        for (const Flip flip : game.finishedRecord()->flips) {
            flips.push_back(flip.place);
        }
        games.push_back({{"choice", PageSources::choiceOf(game.setup())}, {"flips", flips}});
    }
    return games;
}

} // namespace

int main() {
    using enum Level;
    const std::vector<std::vector<Player>> tables{{{Level::Random}},
                                                  {{Easy}, {Medium}},
                                                  {{Medium}, {Perfect}, {Easy}},
                                                  {{Hard}},
                                                  {{Greedy}, {Hard}, {Perfect}, {Greedy}},
                                                  {{Perfect}},
                                                  {{Perfect}, {Greedy}}};
    Json all = Json::array();
    for (const Rules& rules : allRules()) {
        for (const auto& players : tables) {
            const Json games = gamesOf(rules, players);
            all.insert(all.end(), games.begin(), games.end());
        }
    }
    std::cout << all << '\n';
}
