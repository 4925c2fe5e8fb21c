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
[[nodiscard]] std::string_view levelName(Level level);
[[nodiscard]] std::optional<Level> findLevel(std::string_view name);

} // namespace cardmatch
