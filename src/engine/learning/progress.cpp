#include "progress.h"

#include <algorithm>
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

WordState WordProgress::stateOn(LocalDay today) const {
    if (!last) {
        return WordState::New;
    }
    if (last != Mark::Right) {
        return last == Mark::Wrong ? WordState::Missed : WordState::Shown;
    }
    // An answer from the future was given under a wrong clock. A journey west may lose one day.
    const bool isFromFuture = lastAnswered > today + std::chrono::days(1);
    return today >= due() || isFromFuture ? WordState::Due : WordState::Known;
}

LocalDay WordProgress::due() const {
    const int days = last == Mark::Right && recollection ? recollection->interval() : 0;
    return lastAnswered + std::chrono::days(days);
}

Progress::Progress(std::span<const Round> rounds) {
    // A round is no later than those after it, unless their clock had lost the date altogether.
    constexpr LocalDay beforeAnyRound{std::chrono::year(2024) / 1 / 1};
    std::vector<LocalDay> days(rounds.size());
    LocalDay limit = LocalDay::max();
    for (std::size_t index = rounds.size(); index-- > 0;) {
        days[index] = std::min(rounds[index].day, limit);
        limit = days[index] < beforeAnyRound ? limit : days[index];
    }
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        add(rounds[index], days[index]);
    }
}

void Progress::add(const Round& round, LocalDay day) {
    latest_ = std::max(latest_, round.when);
    const std::vector<Mark> marks = round.marks().value_or(std::vector<Mark>());
    ++rounds_;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        WordProgress& word = words_[round.pairs[index]];
        word.lastRound = rounds_;
        if (!word.last) {
            word.last = Mark::Unproven;
            word.firstShown = word.lastAnswered = day;
            word.firstDeckId = round.deckId;
        }
        if (const Mark mark = marks[index]; mark != Mark::Unproven) {
            const auto days = static_cast<int>((day - word.lastAnswered).count());
            word.recollection = Recollection::after(word.recollection, days, mark == Mark::Right);
            word.lastAnswered = day;
            word.last = mark;
            ++(mark == Mark::Right ? word.right : word.wrong);
        }
    }
}

void Progress::restore(const std::string& identity, const WordProgress& word) {
    WordProgress& own = words_[identity];
    if (!own.last || word.right + word.wrong > own.right + own.wrong) {
        own = word;
    }
}

const WordProgress& Progress::of(const std::string& identity) const {
    static const WordProgress unseen;
    const auto found = words_.find(identity);
    return found == words_.end() ? unseen : found->second;
}

} // namespace cardmatch
