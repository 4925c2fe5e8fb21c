#pragma once

#include <cstdint>

namespace cardmatch {

/// Random numbers that are looked up, not drawn: the same seed and the same question always get the
/// same answer, whatever was asked before. The mixing is that of SplitMix64.
class Dice {
public:
    explicit constexpr Dice(std::uint64_t seed) : state_(mixed(seed)) {}

    /// Dice for one question, unrelated to those for any other.
    [[nodiscard]] constexpr Dice about(std::uint64_t question) const {
        return Dice(state_ ^ question);
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return state_; }

    /// One of 0 to bound - 1. The bound is positive, and so small beside 2^64 that no bias shows.
    [[nodiscard]] constexpr int below(int bound) const {
        return static_cast<int>(state_ % static_cast<std::uint64_t>(bound));
    }

    /// One of the items, of which there is at least one.
    template <typename Items>
    [[nodiscard]] constexpr auto oneOf(const Items& items) const {
        return items[below(static_cast<int>(items.size()))];
    }

private:
    static constexpr std::uint64_t mixed(std::uint64_t value) {
        value += 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::uint64_t state_;
};

} // namespace cardmatch
