#pragma once

#include <optional>

namespace cardmatch {

/// How well something is remembered, by FSRS-6 with its default parameters, and with only the
/// grades Again and Good.
struct Recollection {
    static constexpr double leastStability = 0.001;
    static constexpr double mostStability = 36500;

    double stability = 0;  ///< The days until the chance of recall has fallen to 90%.
    double difficulty = 0; ///< From 1 to 10.

    /// After an answer that came so many days after the one that left `before`.
    [[nodiscard]] static Recollection after(const std::optional<Recollection>& before, int days,
                                            bool wasRight);

    [[nodiscard]] double chanceAfter(double days) const;

    /// The whole days until it should be asked again: at least one.
    [[nodiscard]] int interval() const;

    friend bool operator==(const Recollection&, const Recollection&) = default;
};

} // namespace cardmatch
