#pragma once

#include "event.h"
#include "position.h"

namespace cardmatch {

/// The latest showing of a card.
struct Sighting {
    MatchKey key = 0;
    int guess = 0; ///< Counted from 1. The first look is 0.
};

/// The cards of one key that are not yet matched.
class Group {
public:
    explicit Group(int cards) : left_(cards) {}

    [[nodiscard]] Stage stage() const { return stageOf(left_, seenCount_); }
    [[nodiscard]] int unseen() const { return left_ - seenCount_; }

    /// Those that have been shown, the latest last.
    [[nodiscard]] std::span<const Place> seen() const { return std::span(seen_).first(seenCount_); }

    void see(Place place);
    void forget(Place place);
    void take(Place place);

private:
    int left_;
    int seenCount_ = 0;
    std::array<Place, 4> seen_{};
};

/// Everything that has been shown to all in one game, and nothing else.
class Knowledge {
public:
    /// From the table before the first flip. Cards that are open on it are seen.
    explicit Knowledge(const Table& start);

    /// Takes the events of the game in order. Only Turned tells it anything.
    void observe(const Event& event);

    /// Treats a face-down card as never seen.
    void forget(Place place);

    [[nodiscard]] BoardShape shape() const { return shape_; }
    [[nodiscard]] Position position() const;
    [[nodiscard]] std::span<const Group> groups() const { return groups_; }

    /// The cards that were never shown, in no particular order.
    [[nodiscard]] std::span<const Place> unseen() const { return unseen_; }

    /// Nothing for a card that was never shown, or is matched.
    [[nodiscard]] const std::optional<Sighting>& sightingAt(Place place) const {
        return sightings_[place];
    }

    /// The group of a card with a sighting.
    [[nodiscard]] const Group& groupAt(Place place) const {
        return groups_[sightings_[place]->key];
    }

    /// The different cards shown so far, matched ones too.
    [[nodiscard]] int cardsShown() const {
        return static_cast<int>(sightings_.size() - unseen_.size());
    }

    [[nodiscard]] int flips() const { return flips_; }

    /// The guess that the next flip belongs to, counted from 1.
    [[nodiscard]] int guess() const { return flips_ / 2 + 1; }

    /// The first card of a guess, while the second is to be chosen.
    [[nodiscard]] std::optional<Place> open() const { return open_; }
    [[nodiscard]] bool openWasNew() const { return openWasNew_; }

    /// The latest seen card that matches the one at this place, which has a sighting.
    [[nodiscard]] std::optional<Place> seenPartnerOf(Place place) const;

    /// One card of some pair that has been seen.
    [[nodiscard]] std::optional<Place> cardOfSeenPair() const;

private:
    void turn(Place place, MatchKey key);
    void note(Place place, Sighting sighting);

    BoardShape shape_;
    std::vector<Group> groups_;                      ///< By key.
    std::vector<std::optional<Sighting>> sightings_; ///< By place.
    std::vector<Place> unseen_;
    int flips_ = 0;
    std::optional<Place> open_;
    bool openWasNew_ = false;
};

} // namespace cardmatch
