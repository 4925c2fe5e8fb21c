#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace cardmatch {

/// How well a computer plays, from worst to best.
enum class Level { Random, Easy, Medium, Hard, Greedy, Perfect };

inline constexpr std::array allLevels{Level::Random, Level::Easy,   Level::Medium,
                                      Level::Hard,   Level::Greedy, Level::Perfect};

/// As typed after --players, and as stored.
[[nodiscard]] inline std::string_view levelName(Level level) {
    constexpr std::array names{"random", "easy", "medium", "hard", "greedy", "perfect"};
    return names.at(static_cast<int>(level));
}

[[nodiscard]] inline std::optional<Level> findLevel(std::string_view name) {
    for (const Level level : allLevels) {
        if (levelName(level) == name) {
            return level;
        }
    }
    return std::nullopt;
}

} // namespace cardmatch
