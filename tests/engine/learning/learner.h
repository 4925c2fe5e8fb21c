#pragma once

#include "game_controller.h"

#include <algorithm>
#include <string>

namespace cardmatch {

inline std::string asWritten(const std::string& text) {
    return text;
}

/// "a0" goes with "b0", and so on.
inline Deck numberedWords(int count) {
    Deck deck{"words", "Words"};
    for (int index = 0; index < count; ++index) {
        const auto side = [&](std::string text) {
            text += std::to_string(index);
            return Side::ofText(text, text);
        };
        deck.pairs.push_back({side("a"), side("b")});
    }
    return deck;
}

/// Plays rounds by what it can see, with a clock that the test moves.
struct Learner {
    explicit Learner(const Deck& deck) { game.learn({SharedDeck(deck), Progress()}); }

    Changes pick(Face face) {
        const auto& spots = game.table().spots;
        const auto found = std::ranges::find_if(
            spots, [&](const Spot& spot) { return spot.card && spot.card->face == face; });
        return game.pick(static_cast<Place>(found - spots.begin()));
    }

    void pass(Time time) {
        now += time;
        game.advance();
    }

    /// Picks the first side of one pair of the round, and the second side of another.
    void guess(int first, int second) {
        pick(2 * first);
        pick(2 * second + 1);
        pass(std::chrono::seconds(2));
    }

    void finishRound() {
        for (int pair = 0; pair < game.table().pairs(); ++pair) {
            guess(pair, pair);
        }
    }

    [[nodiscard]] LessonSummary summary() const { return game.lesson()->summary(game.today()); }
    [[nodiscard]] std::vector<Pair> round() const { return game.cards().pairs; }

    Time now{};
    std::vector<Round> stored;
    int storedGames = 0;
    GameController game{{},
                        {},
                        {.clock = [this] { return now; },
                         .calendar = [this] { return Date(now + std::chrono::days(20'000)); },
                         .save = [this](const SavedGame&) { ++storedGames; },
                         .saveRound = [this](const Round& round) { stored.push_back(round); }}};
};

} // namespace cardmatch
