#pragma once

#include "game_clock.h"
#include "table.h"

namespace cardmatch {

/// How a card looks at one instant. Each amount runs from 0 to 1.
struct CardPose {
    std::optional<Face> face; ///< Without one, the back shows.
    double turn = 0;          ///< From face down to face up.
    double ticked = 0;
    double settled = 0; ///< From part of a guess to put aside as matched.
    double gone = 0;
    double hop = 0;
    double won = 0;         ///< From put aside to shown off, once the game is over.
    bool isWaiting = false; ///< Face up, but no part of a guess.

    friend bool operator==(const CardPose&, const CardPose&) = default;
};

/// A card's animation, as a function of time. It follows the table and never holds the game up.
class CardMotion {
public:
    static constexpr Time flipTime{220};

    /// Shows a spot at once, and forgets the face that was showing.
    void jumpTo(const Spot& spot);

    /// Moves to a spot from wherever the card is, even in the middle of a flip.
    void moveTo(const Spot& spot, Time now);

    /// Brings a card that was put aside back to its full size and color.
    void showOff(Time now, bool atOnce);

    void hop(Time start);

    [[nodiscard]] CardPose poseAt(Time now) const;
    [[nodiscard]] bool isMoving(Time now) const;

private:
    /// An amount that moves at a steady rate from one value to another.
    struct Glide {
        double from = 0;
        double to = 0;
        Time start{};
        Time end{};

        [[nodiscard]] double at(Time now) const;
        void aim(bool high, Time now, Time delay, Time fullTime);
    };

    std::optional<Face> face_;
    bool isWaiting_ = false;
    Glide turn_;
    Glide ticked_;
    Glide settled_;
    Glide gone_;
    Glide hop_;
    Glide won_;
};

} // namespace cardmatch
