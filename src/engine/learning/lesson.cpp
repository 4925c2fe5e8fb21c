#include "lesson.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace cardmatch {
namespace {

constexpr int fewestRoundPairs = 6;

enum class Urgency { Missed, Due, New, ShownToday, Known, NewTomorrow };

Urgency urgencyOf(const WordProgress& word, LocalDay today, bool wantsNew) {
    switch (word.stateOn(today)) {
    case WordState::Missed:
        return Urgency::Missed;
    case WordState::Due:
        return Urgency::Due;
    case WordState::Shown:
        return word.firstShown < today ? Urgency::Due : Urgency::ShownToday;
    case WordState::New:
        return wantsNew ? Urgency::New : Urgency::NewTomorrow;
    case WordState::Known:
        break;
    }
    return Urgency::Known;
}

std::vector<std::size_t> wordsOf(const Deck& deck) {
    std::vector<std::size_t> words;
    for (std::size_t index = 0; index < deck.pairs.size(); ++index) {
        if (isWord(deck.pairs[index])) {
            words.push_back(index);
        }
    }
    return words;
}

/// Passes over a pair with a side that the deck also pairs with one already taken, since that match
/// would count as a miss.
std::vector<std::size_t> takeUnmistakable(const Deck& deck, std::span<const std::size_t> order,
                                          int wanted) {
    std::vector<std::size_t> taken;
    std::unordered_set<std::string_view> barred;
    for (auto next = order.begin(); next != order.end() && std::ssize(taken) < wanted; ++next) {
        const std::string& first = deck.pairs[*next].first.likeness;
        const std::string& second = deck.pairs[*next].second.likeness;
        if (barred.contains(first) || barred.contains(second)) {
            continue;
        }
        taken.push_back(*next);
        for (const Pair& other : deck.pairs) {
            if (other.first.likeness == first || other.second.likeness == second ||
                other.first.likeness == second || other.second.likeness == first) {
                barred.insert({other.first.likeness, other.second.likeness});
            }
        }
    }
    return taken;
}

} // namespace

bool isLearnable(const Deck& deck) {
    return std::ssize(takeDistinct(deck, wordsOf(deck), fewestPairs)) == fewestPairs;
}

int roundPairsFor(Extent area) {
    return area.width * area.height < 300'000 ? fewestRoundPairs : mostRoundPairs;
}

Lesson::Lesson(SharedDeck deck, Progress progress)
    : deck_(std::move(deck)), progress_(std::move(progress)), words_(wordsOf(deck_.whole())) {
    for (const Pair& pair : deck_.whole().pairs) {
        identities_.push_back(identityOf(pair));
    }
}

LessonSummary Lesson::summary(LocalDay today) const {
    LessonSummary summary{.all = static_cast<int>(words_.size())};
    int metToday = 0;
    for (const std::size_t index : words_) {
        const WordProgress& each = word(index);
        summary.known += each.isKnown() ? 1 : 0;
        metToday += each.last && each.firstShown == today ? 1 : 0;
        if (const WordState state = each.stateOn(today); state == WordState::Known) {
            summary.nextDue = std::min(summary.nextDue.value_or(LocalDay::max()), each.due());
        } else {
            ++(state == WordState::New ? summary.unseen : summary.toRepeat);
        }
    }
    summary.newToday = std::clamp(newWordsADay - metToday, 0, summary.unseen);
    return summary;
}

std::vector<Pair> Lesson::nextRound(int most, LocalDay today) const {
    const LessonSummary now = summary(today);
    const bool wantsNew = now.newToday > 0 || now.isDoneForToday();
    std::vector<std::tuple<Urgency, LocalDay, int, std::size_t>> ranked;
    ranked.reserve(words_.size());
    for (const std::size_t index : words_) {
        const WordProgress& each = word(index);
        const Urgency urgency = urgencyOf(each, today, wantsNew);
        ranked.emplace_back(urgency, urgency == Urgency::Due ? each.due() : today, each.lastRound,
                            index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> order;
    order.reserve(ranked.size());
    for (const auto& entry : ranked) {
        order.push_back(std::get<std::size_t>(entry));
    }

    const Deck& deck = deck_.whole();
    std::vector<std::size_t> taken = takeUnmistakable(deck, order, most);
    if (std::ssize(taken) < fewestPairs) { // The first shares a side with every other.
        taken = takeDistinct(deck, words_, most);
    }
    const auto needed = std::ranges::count_if(taken, [&](std::size_t index) {
        return urgencyOf(word(index), today, wantsNew) < Urgency::Known;
    });
    const auto size = needed == 0 ? most : std::max<std::ptrdiff_t>(needed + 1, fewestRoundPairs);
    std::vector<Pair> pairs;
    for (const std::size_t index : std::span(taken).first(std::min(size, std::ssize(taken)))) {
        pairs.push_back(deck.pairs[index]);
    }
    return pairs;
}

} // namespace cardmatch
