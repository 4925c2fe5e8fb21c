#pragma once

#include "deal.h"
#include "deck.h"
#include "layout.h"

namespace cardmatch {

inline constexpr int usualDeckPairs = 12;
inline constexpr int mostDeckPairs = 52;

/// Takes pairs in the given order, passing over any that shares a side with one already taken.
[[nodiscard]] std::vector<std::size_t> takeDistinct(const Deck& deck,
                                                    std::span<const std::size_t> order, int wanted);

/// The same, but it also passes over a pair with a side that the deck pairs with a side already
/// taken, since that match would be a miss.
[[nodiscard]] std::vector<std::size_t>
takeUnmistakable(const Deck& deck, std::span<const std::size_t> order, int wanted);

/// The largest board that every deal of the deck can fill, up to mostDeckPairs. It is less than the
/// deck's size where pairs share a side.
[[nodiscard]] int largestBoard(const Deck& deck);

/// A board as it was dealt.
struct Dealt {
    std::vector<Pair>
        pairs; ///< Of a deck. No two share a side, and the deal's faces count in them.
    Deal deal;
};

/// Both cards of each of so many pairs, in order.
[[nodiscard]] Deal unshuffledPairs(int pairs);

/// The first sides of these pairs in the upper half, and the second sides in the lower.
[[nodiscard]] Dealt dealInHalves(std::vector<Pair> pairs, DealNumber number);

/// The board that this number stands for, in this and every later release.
/// Needs `pairs` from fewestPairs to largestBoard(), and throws std::out_of_range if it runs short.
[[nodiscard]] Dealt dealDeck(const Deck& deck, DealNumber number, int pairs);

/// Square if there are photos, which a camera's then fill whichever way it was held.
[[nodiscard]] CardShape cardShapeFor(std::span<const Pair> pairs);

} // namespace cardmatch
