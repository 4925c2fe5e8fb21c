#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace cardmatch {

/// Random numbers that are the same on every compiler. The standard fixes the raw output of
/// std::mt19937_64, but not that of std::shuffle or of the distributions.
/// Deal numbers depend on every step here: see docs/reference/deals.md.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Seeded by the system, with enough bits to reach every order of a deck.
    [[nodiscard]] static Random unpredictable();

    /// One of 0 to bound - 1, each as likely as the others. The bound is positive.
    [[nodiscard]] std::uint64_t below(std::uint64_t bound);

    /// Fisher-Yates, from the last item down.
    template <std::ranges::random_access_range Items>
    void shuffle(Items& items) {
        for (auto count = std::size(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    explicit Random(std::seed_seq& seeds) : engine_(seeds) {}

    std::mt19937_64 engine_;
};

} // namespace cardmatch
