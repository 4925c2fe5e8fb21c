#include "level.h"

namespace cardmatch {

std::string_view levelName(Level level) {
    constexpr std::array names{"random", "easy", "medium", "hard", "greedy", "perfect"};
    return names.at(static_cast<int>(level));
}

std::optional<Level> findLevel(std::string_view name) {
    for (const Level level : allLevels) {
        if (levelName(level) == name) {
            return level;
        }
    }
    return std::nullopt;
}

} // namespace cardmatch
