#pragma once

#include "deck_deal.h"

#include <memory>
#include <utility>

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

} // namespace cardmatch
