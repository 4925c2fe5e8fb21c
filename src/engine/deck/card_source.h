#pragma once

#include "deck_deal.h"

#include <memory>
#include <variant>

namespace cardmatch {

/// A deck that never changes and is cheap to copy, for the many games that are dealt from it.
class SharedDeck {
public:
    explicit SharedDeck(Deck deck)
        : deck_(std::make_shared<const Deck>(std::move(deck))),
          largestBoard_(cardmatch::largestBoard(*deck_)) {}

    [[nodiscard]] const Deck& whole() const { return *deck_; }
    [[nodiscard]] const std::string& id() const { return deck_->id; }
    [[nodiscard]] const std::string& title() const { return deck_->title; }
    [[nodiscard]] int largestBoard() const { return largestBoard_; }

    /// A deck stays the same deck when it is renamed or edited.
    friend bool operator==(const SharedDeck& one, const SharedDeck& other) {
        return one.id() == other.id();
    }

private:
    std::shared_ptr<const Deck> deck_;
    int largestBoard_;
};

/// What boards are dealt from: a game with playing cards, or a deck. All that differs between the
/// two is answered here.
class CardSource {
public:
    static constexpr std::string_view deckGameName = "deck";

    /// The rules must be one of allRules().
    CardSource(const Rules& rules = classicRules()) : source_(&rules) {}
    CardSource(SharedDeck deck) : source_(std::move(deck)) {}

    /// One of these two is null.
    [[nodiscard]] const Rules* rules() const;
    [[nodiscard]] const SharedDeck* deck() const { return std::get_if<SharedDeck>(&source_); }

    /// The name of the game, or deckGameName, as files and JSON give it.
    [[nodiscard]] std::string gameName() const;

    /// The name of the game, or the id of the deck.
    [[nodiscard]] std::string id() const { return deck() ? deck()->id() : gameName(); }

    /// Empty for playing cards, which the catalogs name.
    [[nodiscard]] std::string title() const;

    /// The same for every version of a deck, and for nothing else.
    [[nodiscard]] std::string key() const;

    [[nodiscard]] bool isDeck(std::string_view id) const {
        return deck() != nullptr && deck()->id() == id;
    }
    [[nodiscard]] bool matchesLeave() const { return rules() != nullptr && rules()->matchesLeave; }
    [[nodiscard]] bool matchesByColor() const;

    /// In the whole of it, on its largest board, and on the board that it starts with.
    [[nodiscard]] int allPairs() const;
    [[nodiscard]] int mostPairs() const;
    [[nodiscard]] int usualPairs() const;

    /// The few sizes that are offered at a glance, from small to the largest.
    [[nodiscard]] std::vector<int> boardSizes() const;

    /// Whether a board of this size goes without saying.
    [[nodiscard]] bool isUsualSize(int pairs) const;

    /// Needs `pairs` from fewestPairs to mostPairs().
    [[nodiscard]] Dealt deal(DealNumber number, int pairs) const;

    /// Two cards that match, to show at a glance what the game is about.
    struct Sample {
        std::vector<Pair> pairs;
        Face first = 0;
        Face second = 1;
    };
    [[nodiscard]] Sample samplePair() const;

    /// Every card, for printing. A deck's faces count in all of its pairs.
    [[nodiscard]] Dealt whole() const;

    /// Whether a board of so many pairs could have had these cards, in any order. A deck may have
    /// changed since.
    [[nodiscard]] bool couldDeal(const Deal& deal, std::span<const Pair> pairs, int count) const;

    friend bool operator==(const CardSource&, const CardSource&) = default;

private:
    std::variant<const Rules*, SharedDeck> source_;
};

} // namespace cardmatch
