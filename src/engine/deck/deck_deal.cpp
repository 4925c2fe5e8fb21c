#include "deck_deal.h"

#include "portable_random.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

namespace cardmatch {
namespace {

using Indexes = std::vector<std::size_t>;

constexpr int drawAttempts = 100;

Indexes allIndexes(const Deck& deck) {
    Indexes indexes(deck.pairs.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

/// Many pairs that can lie together. Unless the deck's own order fills the largest board, those
/// whose sides are rarest are taken first.
Indexes roomiestChoice(const Deck& deck) {
    Indexes order = allIndexes(deck);
    if (Indexes taken = takeDistinct(deck, order, mostDeckPairs);
        std::ssize(taken) == mostDeckPairs) {
        return taken;
    }
    std::unordered_map<std::string_view, int> uses;
    for (const Pair& pair : deck.pairs) {
        ++uses[pair.first.likeness];
        ++uses[pair.second.likeness];
    }
    std::vector<int> crowding;
    crowding.reserve(deck.pairs.size());
    for (const Pair& pair : deck.pairs) {
        crowding.push_back(uses[pair.first.likeness] + uses[pair.second.likeness]);
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return crowding[index]; });
    return takeDistinct(deck, order, mostDeckPairs);
}

Indexes drawPairs(const Deck& deck, int wanted, Random& random) {
    Indexes order = allIndexes(deck);
    for (int attempt = 0; attempt < drawAttempts; ++attempt) {
        random.shuffle(order);
        if (Indexes taken = takeDistinct(deck, order, wanted); std::ssize(taken) == wanted) {
            Indexes safer = takeUnmistakable(deck, order, wanted);
            return safer.size() == taken.size() ? safer : taken;
        }
    }
    // The board is so full that chance keeps blocking it.
    order = roomiestChoice(deck);
    random.shuffle(order);
    return takeDistinct(deck, order, wanted);
}

} // namespace

Indexes takeDistinct(const Deck& deck, std::span<const std::size_t> order, int wanted) {
    Indexes taken;
    std::unordered_set<std::string_view> onTable;
    for (auto next = order.begin(); next != order.end() && std::ssize(taken) < wanted; ++next) {
        const auto& [first, second, id] = deck.pairs[*next];
        if (!onTable.contains(first.likeness) && !onTable.contains(second.likeness)) {
            onTable.insert({first.likeness, second.likeness});
            taken.push_back(*next);
        }
    }
    return taken;
}

Indexes takeUnmistakable(const Deck& deck, std::span<const std::size_t> order, int wanted) {
    Indexes taken;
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

int largestBoard(const Deck& deck) {
    return static_cast<int>(roomiestChoice(deck).size());
}

Deal unshuffledPairs(int pairs) {
    Deal deal{Grid::suiting(2 * pairs), {}};
    for (Face face = 0; face < 2 * pairs; ++face) {
        deal.cards.push_back({.face = face, .key = face / 2});
    }
    return deal;
}

Dealt dealInHalves(std::vector<Pair> pairs, DealNumber number) {
    const auto count = static_cast<int>(pairs.size());
    Dealt dealt{std::move(pairs), {Grid::inHalves(2 * count, count > 6 ? 4 : 2), {}}};
    Random random(number);
    for (const Face side : {0, 1}) {
        std::vector<Card> half;
        half.reserve(count);
        for (MatchKey pair = 0; pair < count; ++pair) {
            half.push_back({.face = 2 * pair + side, .key = pair});
        }
        random.shuffle(half);
        dealt.deal.cards.insert(dealt.deal.cards.end(), half.begin(), half.end());
    }
    return dealt;
}

Dealt dealDeck(const Deck& deck, DealNumber number, int pairs) {
    Random random(number);
    const Indexes drawn = drawPairs(deck, pairs, random);
    if (pairs < fewestPairs || pairs > mostDeckPairs || std::ssize(drawn) < pairs) {
        throw std::out_of_range("the deck cannot fill a board of this size");
    }
    Dealt dealt{.deal = unshuffledPairs(pairs)};
    for (const std::size_t index : drawn) {
        dealt.pairs.push_back(deck.pairs[index]);
    }
    random.shuffle(dealt.deal.cards);
    return dealt;
}

CardShape cardShapeFor(std::span<const Pair> pairs) {
    const auto hasPhoto = [](const Pair& pair) {
        return isPhoto(pair.first.picture) || isPhoto(pair.second.picture);
    };
    return std::ranges::any_of(pairs, hasPhoto) ? CardShape{1, 1} : deckCardShape;
}

} // namespace cardmatch
