#include "portable_random.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>

namespace cardmatch {

Random Random::unpredictable() {
    std::random_device device;
    std::array<std::random_device::result_type, 20> words{};
    std::ranges::generate(words, std::ref(device));
    std::seed_seq seeds(words.begin(), words.end());
    return Random(seeds);
}

std::uint64_t Random::below(std::uint64_t bound) {
    assert(bound > 0);
    // The lowest 2^64 mod bound values would make the small results likelier.
    const std::uint64_t unfair = (0 - bound) % bound;
    std::uint64_t value = engine_();
    while (value < unfair) {
        value = engine_();
    }
    return value % bound;
}

} // namespace cardmatch
