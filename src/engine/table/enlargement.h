#pragma once

#include "game_clock.h"
#include "layout.h"
#include "table.h"

namespace cardmatch {

// Words that are too small to read from afar are repeated in callouts beside their cards. A front
// end fits the words to the sizes that it gets here, and is then told where they go.

/// A larger board is read from further away, so all sizes follow its shorter side.
struct CalloutScale {
    double smallType = 0; ///< Smaller words are enlarged,
    double largeType = 0; ///< to no more than this.
    int margin = 0;
    Extent words; ///< The most viewport that they may take, without the margin.

    [[nodiscard]] static CalloutScale of(Extent board);
};

/// The cards of the guess that shows, in the order that they were turned. A match stays on the
/// table, so it counts only for a while.
class ShownGuess {
public:
    static constexpr Time matchStays{2000};

    ShownGuess() = default;

    /// For a game that has just been dealt or continued.
    explicit ShownGuess(const Table& table);

    /// Takes another state of the same game. Only a rise in its matches is a new match.
    void follow(const Table& table, Time now);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }

    /// What no callout should hide: those cards, the keyboard's place and the card that is pointed
    /// at. It is empty while no guess shows.
    [[nodiscard]] std::vector<Place> inSight(Place cursor, std::optional<Place> pointedAt) const;

    /// When a match stops counting. Nothing for any other guess.
    [[nodiscard]] std::optional<Time> end() const { return end_; }

private:
    std::vector<Place> places_;
    std::optional<Time> end_;
    int matches_ = 0;
};

struct Callout {
    Place place = 0;
    Box box;  ///< Before it is placed, only its size counts.
    Box card; ///< It points at this.

    friend bool operator==(const Callout&, const Callout&) = default;
};

/// Above all the callouts keep off each other and the cards that are to stay `inSight`. Then they
/// lie near their cards, stay where they were `before`, and hide the fewest cards in play.
[[nodiscard]] std::vector<Callout> placeCallouts(const std::vector<Callout>& callouts,
                                                 const std::vector<Callout>& before,
                                                 const std::vector<Place>& inSight,
                                                 const Table& table, Viewport viewport);

} // namespace cardmatch
