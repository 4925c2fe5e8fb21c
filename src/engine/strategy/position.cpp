#include "position.h"

#include <algorithm>
#include <stdexcept>

namespace cardmatch {

BoardShape BoardShape::of(std::span<const int> cardsOfKey) {
    const BoardShape shape{.fours = static_cast<int>(std::ranges::count(cardsOfKey, 4)),
                           .twos = static_cast<int>(std::ranges::count(cardsOfKey, 2))};
    if (shape.fours + shape.twos != std::ssize(cardsOfKey)) {
        throw std::invalid_argument("matching cards must come in groups of two or four");
    }
    return shape;
}

Position BoardShape::start() const {
    Position position;
    position.groups[stageOf(4, 0)] = fours;
    position.groups[stageOf(2, 0)] = twos;
    return position;
}

PositionIndex::PositionIndex(BoardShape shape) {
    const int allGroups = shape.fours + shape.twos;
    for (Stage stage = 0; stage < stageCount; ++stage) {
        const int most = leftAt(stage) == 4 ? shape.fours : allGroups;
        std::vector<std::size_t>& before = before_[stage];
        before.resize(allGroups + 2);
        for (int groups = 0; groups <= allGroups; ++groups) {
            const std::size_t ways = stage == 0 ? 1 : before_[stage - 1][groups + 1];
            before[groups + 1] = before[groups] + (groups <= most ? ways : 0);
        }
    }
}

Position PositionIndex::at(std::size_t number) const {
    Position position;
    int groups = static_cast<int>(before_.back().size()) - 2;
    for (Stage stage = stageCount - 1; stage >= 0; --stage) {
        for (; before_[stage][groups] > number; --groups) {
            ++position.groups[stage + 1];
        }
        number -= before_[stage][groups];
    }
    position.groups[0] = groups;
    return position;
}

} // namespace cardmatch
