#include "fsrs.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cardmatch {
namespace {

// Named and numbered as in the published formulas.
constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                       0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                       1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};
constexpr int again = 1;
constexpr int good = 3;
constexpr int easy = 4;

double firstDifficulty(int grade) {
    return w[4] - std::exp(w[5] * (grade - 1)) + 1;
}

double nextDifficulty(double difficulty, int grade) {
    const double moved = difficulty - w[6] * (grade - good) * (10 - difficulty) / 9;
    return std::lerp(moved, firstDifficulty(easy), w[7]);
}

double nextStability(const Recollection& before, int days, int grade) {
    const auto [s, d] = before;
    if (days <= 0) {
        const double growth = std::exp(w[17] * (grade - good + w[18])) * std::pow(s, -w[19]);
        return s * (grade == again ? growth : std::max(growth, 1.0));
    }
    const double forgotten = 1 - before.chanceAfter(days);
    if (grade == again) {
        const double left = w[11] * std::pow(d, -w[12]) * (std::pow(s + 1, w[13]) - 1);
        return std::min(left * std::exp(w[14] * forgotten), s / std::exp(w[17] * w[18]));
    }
    return s * (1 + std::exp(w[8]) * (11 - d) * std::pow(s, -w[9]) * std::expm1(w[10] * forgotten));
}

} // namespace

Recollection Recollection::after(const std::optional<Recollection>& before, int days,
                                 bool wasRight) {
    const int grade = wasRight ? good : again;
    const double stability = before ? nextStability(*before, days, grade) : w.at(grade - 1);
    const double difficulty =
        before ? nextDifficulty(before->difficulty, grade) : firstDifficulty(grade);
    return {std::clamp(stability, leastStability, mostStability),
            std::clamp(difficulty, 1.0, 10.0)};
}

double Recollection::chanceAfter(double days) const {
    static const double factor = std::pow(0.9, -1 / w[20]) - 1;
    return std::pow(1 + factor * days / stability, -w[20]);
}

int Recollection::interval() const {
    return std::max(static_cast<int>(std::lround(stability)), 1);
}

} // namespace cardmatch
