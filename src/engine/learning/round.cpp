#include "round.h"

#include "portable_random.h"

#include <algorithm>
#include <tuple>

namespace cardmatch {
namespace {

bool hasDistinctPairs(const Round& round) {
    std::vector<std::string_view> pairs(round.pairs.begin(), round.pairs.end());
    std::ranges::sort(pairs);
    return std::ranges::adjacent_find(pairs) == pairs.end();
}

} // namespace

std::string randomId(std::size_t size) {
    constexpr std::string_view digits = "0123456789abcdef";
    Random random = Random::unpredictable();
    std::string id(size, '0');
    std::ranges::generate(id, [&] { return digits[random.below(digits.size())]; });
    return id;
}

Round Round::of(const Record& record) {
    Round round{.deckId = record.setup.source.id()};
    for (const Pair& pair : record.pairs) {
        round.pairs.push_back(identityOf(pair));
    }
    for (const Flip flip : std::span(record.flips).first(record.flips.size() / 2 * 2)) {
        round.picks.push_back(record.deal.cards[flip.place].face);
    }
    return round;
}

std::optional<std::vector<Mark>> Round::marks() const {
    const auto count = static_cast<int>(pairs.size());
    if (count < fewestPairs || count > mostRoundPairs || picks.size() % 2 != 0 ||
        !hasDistinctPairs(*this)) {
        return std::nullopt;
    }
    std::vector<Mark> marks(count, Mark::Unproven);
    std::vector<bool> isFound(count);
    const auto isOnTable = [&](Face face) {
        return face >= 0 && face / 2 < count && !isFound[face / 2];
    };
    for (std::size_t index = 0; index < picks.size(); index += 2) {
        const Face first = picks[index];
        const Face second = picks[index + 1];
        if (!isOnTable(first) || !isOnTable(second) || first % 2 == second % 2) {
            return std::nullopt;
        }
        Mark& mark = marks[first / 2];
        if (first / 2 != second / 2) {
            mark = Mark::Wrong;
            continue;
        }
        isFound[first / 2] = true;
        if (mark == Mark::Unproven && std::count(isFound.begin(), isFound.end(), false) > 0) {
            mark = Mark::Right;
        }
    }
    return marks;
}

std::vector<Round> distinctRounds(std::vector<Round> rounds) {
    std::ranges::sort(rounds, [](const Round& one, const Round& other) {
        return one.id != other.id ? one.id < other.id : one.picks.size() > other.picks.size();
    });
    rounds.erase(std::ranges::unique(rounds, {}, &Round::id).begin(), rounds.end());
    std::ranges::sort(rounds, {},
                      [](const Round& round) { return std::tie(round.when, round.id); });
    return rounds;
}

} // namespace cardmatch
