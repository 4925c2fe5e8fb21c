#include "lesson.h"

#include <algorithm>
#include <tuple>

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

} // namespace

bool isLearnable(const Deck& deck) {
    return std::ssize(takeDistinct(deck, wordsOf(deck), fewestPairs)) == fewestPairs;
}

int roundPairsFor(Extent area) {
    return area.width * area.height < 300'000 ? fewestRoundPairs : mostRoundPairs;
}

Lesson::Lesson(SharedDeck deck, Progress progress, int newPerDay)
    : deck_(std::move(deck)), progress_(std::move(progress)), newPerDay_(newPerDay),
      words_(wordsOf(deck_.whole())) {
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
        const bool isFromHere = each.firstDeckId.empty() || each.firstDeckId == deck_.id();
        metToday += each.last && each.firstShown == today && isFromHere ? 1 : 0;
        if (const WordState state = each.stateOn(today); state == WordState::Known) {
            summary.nextDue = std::min(summary.nextDue.value_or(LocalDay::max()), each.due());
        } else {
            ++(state == WordState::New ? summary.unseen : summary.toRepeat);
        }
    }
    summary.newToday = std::clamp(newPerDay_ - metToday, 0, summary.unseen);
    return summary;
}

std::vector<Pair> Lesson::nextRound(int most, LocalDay today) const {
    const LessonSummary now = summary(today);
    int newLeft = now.isDoneForToday() ? newPerDay_ : now.newToday;
    std::vector<std::tuple<Urgency, LocalDay, int, std::size_t>> ranked;
    ranked.reserve(words_.size());
    for (const std::size_t index : words_) {
        const WordProgress& each = word(index);
        const Urgency urgency = urgencyOf(each, today, newLeft > 0);
        newLeft -= urgency == Urgency::New ? 1 : 0;
        ranked.emplace_back(urgency, urgency == Urgency::Due ? each.due() : today, each.lastRound,
                            index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> order;
    std::vector<Urgency> urgencies(identities_.size());
    for (const auto& [urgency, due, lastRound, index] : ranked) {
        order.push_back(index);
        urgencies[index] = urgency;
    }

    const Deck& deck = deck_.whole();
    std::vector<std::size_t> taken = takeUnmistakable(deck, order, most);
    if (std::ssize(taken) < fewestPairs) { // The first shares a side with every other.
        taken = takeDistinct(deck, words_, most);
    }
    const auto countUpTo = [&](Urgency least) {
        return std::ranges::count_if(taken, [&](auto index) { return urgencies[index] <= least; });
    };
    const auto needed = countUpTo(Urgency::ShownToday);
    // Tomorrow's words fill a round only as far as it could not prove anything without them.
    const auto size =
        std::min(needed == 0 ? most : std::max<std::ptrdiff_t>(needed + 1, fewestRoundPairs),
                 std::max<std::ptrdiff_t>(countUpTo(Urgency::Known), fewestPairs));
    std::vector<Pair> pairs;
    for (const std::size_t index : std::span(taken).first(std::min(size, std::ssize(taken)))) {
        pairs.push_back(deck.pairs[index]);
    }
    return pairs;
}

} // namespace cardmatch
