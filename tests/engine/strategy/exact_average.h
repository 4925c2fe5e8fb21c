#pragma once

#include "computer_player.h"

#include <map>
#include <utility>

namespace cardmatch {

/// The exact mean guesses of a computer that remembers everything, alone. It asks the real player
/// for each card, and follows all that a new card could turn out to be.
class ExactAverage {
public:
    static double of(Level level, const Table& start, const std::shared_ptr<SolverCache>& solvers) {
        return ExactAverage(start).guessesFrom({{level, start, 1, solvers}, Knowledge(start)});
    }

private:
    struct Moment {
        ComputerPlayer player;
        Knowledge shown;
    };

    explicit ExactAverage(Table start) : start_(std::move(start)) {}

    double guessesFrom(const Moment& moment) {
        const Position position = moment.shown.position();
        if (position.groups[clearedStage] == std::ssize(moment.shown.groups())) {
            return 0;
        }
        if (moment.shown.open()) {
            return 1 + afterNextCard(moment);
        }
        const auto found = answers_.find(position.groups);
        if (found != answers_.end()) {
            return found->second;
        }
        return answers_[position.groups] = afterNextCard(moment);
    }

    double afterNextCard(const Moment& moment) {
        const Knowledge& shown = moment.shown;
        const Place place = moment.player.choose(start_);
        if (const auto& sighting = shown.sightingAt(place)) {
            return afterShowing(moment, place, sighting->key);
        }
        // Groups at one stage are alike, except for that of the open card.
        std::map<std::pair<Stage, bool>, double> byKind;
        double sum = 0;
        for (MatchKey key = 0; key < std::ssize(shown.groups()); ++key) {
            if (const Group& group = shown.groups()[key]; group.unseen() > 0) {
                const bool isOpen = shown.open() && shown.sightingAt(*shown.open())->key == key;
                const auto [kind, isFirst] = byKind.try_emplace({group.stage(), isOpen});
                if (isFirst) {
                    kind->second = afterShowing(moment, place, key);
                }
                sum += group.unseen() * kind->second;
            }
        }
        return sum / static_cast<double>(shown.unseen().size());
    }

    double afterShowing(Moment moment, Place place, MatchKey key) {
        const Event turned = Turned{place, {key, key}};
        moment.player.observe(turned);
        moment.shown.observe(turned);
        return guessesFrom(moment);
    }

    Table start_;
    std::map<decltype(Position::groups), double> answers_;
};

} // namespace cardmatch
