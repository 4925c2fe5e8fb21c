#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cardmatch {

/// Of a person or a team.
enum class Color { Blue, Red, Green, Orange, Purple, Teal, Pink, Brown };

/// As they are stored.
inline constexpr std::array<std::string_view, 8> colorNames{"blue",   "red",  "green", "orange",
                                                            "purple", "teal", "pink",  "brown"};
inline constexpr int numberOfColors = colorNames.size();

/// As 0xRRGGBB. White has a contrast of at least 4.5 to 1 on each.
[[nodiscard]] constexpr std::uint32_t shadeOf(Color color) {
    constexpr std::array<std::uint32_t, numberOfColors> shades{
        0x1d6fd1, 0xd0302b, 0x2a7d32, 0xc25400, 0x8046c8, 0x007c83, 0xcc2f83, 0x7d5540};
    return shades.at(static_cast<int>(color));
}

} // namespace cardmatch
