#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace cardmatch {

/// How far a group of matching cards has come: 0 to 4 stand for four cards left with that many
/// seen, and 5 to 7 for two left with 0 to 2 seen. Play only ever raises a stage, and seeing one
/// more card raises it by one.
using Stage = int;
inline constexpr int stageCount = 8;
inline constexpr Stage firstStageOfTwo = 5;
inline constexpr Stage clearedStage = stageCount;

[[nodiscard]] constexpr Stage stageOf(int left, int seen) {
    if (left == 0) {
        return clearedStage;
    }
    return left == 4 ? seen : firstStageOfTwo + seen;
}

[[nodiscard]] constexpr int leftAt(Stage stage) {
    return stage < firstStageOfTwo ? 4 : 2;
}

[[nodiscard]] constexpr int seenAt(Stage stage) {
    return stage < firstStageOfTwo ? stage : stage - firstStageOfTwo;
}

[[nodiscard]] constexpr int unseenAt(Stage stage) {
    return leftAt(stage) - seenAt(stage);
}

/// All that matters to best play: how many groups are at each stage.
struct Position {
    std::array<int, stageCount + 1> groups{}; ///< By stage. Nothing reads the cleared ones.

    /// The sum of `cardsAt`, such as seenAt(), over all groups.
    [[nodiscard]] int count(int (&cardsAt)(Stage)) const {
        int cards = 0;
        for (Stage stage = 0; stage < stageCount; ++stage) {
            cards += groups[stage] * cardsAt(stage);
        }
        return cards;
    }

    /// The position with one group at another stage.
    [[nodiscard]] Position moved(Stage from, Stage to) const {
        Position next = *this;
        --next.groups[from];
        ++next.groups[to];
        return next;
    }
};

/// How many groups of four and of two matching cards a board starts with.
struct BoardShape {
    int fours = 0;
    int twos = 0;

    /// From Table::cardsOfKey. Throws std::invalid_argument for a group of any other size.
    [[nodiscard]] static BoardShape of(std::span<const int> cardsOfKey);

    /// Before any card is seen.
    [[nodiscard]] Position start() const;

    friend bool operator==(BoardShape, BoardShape) = default;
};

/// Numbers the positions of a board from 0 with no gaps, so that every move lowers the number.
///
/// A position is a rising sequence: the count of groups up to each stage. Its number is the count
/// of such sequences that sort before it, comparing the last stage first.
class PositionIndex {
public:
    explicit PositionIndex(BoardShape shape);

    [[nodiscard]] std::size_t size() const { return before_.back().back(); }

    [[nodiscard]] std::size_t operator()(const Position& position) const {
        std::size_t number = 0;
        int groups = 0;
        for (Stage stage = 0; stage < stageCount; ++stage) {
            groups += position.groups[stage];
            number += before_[stage][groups];
        }
        return number;
    }

    /// The position with this number, which is below size().
    [[nodiscard]] Position at(std::size_t number) const;

private:
    /// [stage][n]: how many ways there are to have fewer than n groups up to that stage.
    std::array<std::vector<std::size_t>, stageCount> before_;
};

} // namespace cardmatch
