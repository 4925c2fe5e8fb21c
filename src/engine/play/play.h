#pragma once

#include "game.h"
#include "layout.h"
#include "pace.h"
#include "record.h"

#include <deque>

namespace cardmatch {

/// What the game waits for.
enum class Phase { FirstLook, FirstCard, SecondCard, Miss, Over };

/// One game in progress. It reads no clock: each call is told the time, which starts at zero and
/// never goes back, and deadline() says when advance() next has work to do.
class Play {
public:
    /// How long a matched pair is shown before it leaves, in games where it does.
    static constexpr Time matchShownFor{1000};

    /// A card of a miss that is picked again this soon was picked twice by accident.
    static constexpr Time bounceTime{500};

    /// A computer lets the cards lie this long, and then points at its card before it turns it.
    static constexpr Time computerRestsFor{800};
    static constexpr Time computerPointsFor{800};

    /// A card stays this long after its sound has ended.
    static constexpr Time breath{300};

    /// Where all cards lie face up there is nothing to memorize, so a miss shows no longer.
    static constexpr Time longestOpenMiss{1200};

    /// However brisk the pace, a computer's miss can be seen.
    static constexpr Time shortestComputerMiss{1000};

    explicit Play(const Setup& setup, Pace pace = {});

    /// The same cards from the start.
    [[nodiscard]] Play restarted() const;

    /// Goes on from a record that couldBePlayed(), with any miss turned back.
    [[nodiscard]] static Play resumed(const Record& record, Pace pace = {});

    [[nodiscard]] const Setup& setup() const { return record_.setup; }
    [[nodiscard]] const Table& table() const { return game_.table(); }
    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Pace& pace() const { return pace_; }
    [[nodiscard]] Phase phase() const;
    [[nodiscard]] std::optional<Time> deadline() const;

    /// Whether a miss shows that its player, one of several, can only sit out.
    [[nodiscard]] bool isTurnOver() const;

    [[nodiscard]] bool isComputersTurn() const;

    /// Whether it is for a person to pick a card now.
    [[nodiscard]] bool awaitsPick() const;

    /// Whether a computer has rested, and the game now waits for aim() with no deadline.
    [[nodiscard]] bool awaitsAim() const { return awaitsAim_; }

    /// The card that a computer is about to turn.
    [[nodiscard]] std::optional<Place> pointedAt() const;

    /// The timed pause of a miss or of the first look, if one is running. A game with its cards
    /// face up shows no countdown.
    [[nodiscard]] std::optional<Wait> wait(Time now) const;

    /// The playing time, from the first flip to the last.
    [[nodiscard]] Time elapsed(Time now) const;

    /// Takes the rows that suit the room, unless the player has places to remember by now.
    void fitTo(Viewport viewport, Time now);

    /// While a card is heard, a miss stays up, a pair stays and a computer waits.
    void setSounding(bool sounding, Time now);

    void markHelped() { record_.helped = true; }
    void markRepeated() { record_.repeated = true; }

    /// Takes another version of the deck for the games that follow. The table stays as it is.
    void updateDeck(const SharedDeck& deck);

    /// Applies to a miss that is showing too, but not to pairs that are already matched.
    Events setPace(Pace pace);

    /// A person picks a card. A pick that the rules do not allow, or that falls in a computer's
    /// turn, is dropped, not kept for later.
    Events flip(Place place, Time now);

    /// A computer points at its choice, which advance() turns in due time.
    /// Needs awaitsAim() and a card that is face down.
    void aim(Place place, Time now);

    /// Does all that has fallen due.
    Events advance(Time now);

private:
    struct LeavingPair {
        Guess pair;
        Time at;
    };

    struct Aim {
        Place place = 0;
        Time turnsAt{};
    };

    Play(Record start, Pace pace);

    void offerFirstLook();
    void showBacks();

    [[nodiscard]] std::optional<Time> waitEnd() const;
    [[nodiscard]] std::optional<Time> restEnd() const;
    [[nodiscard]] bool showsMiss() const { return game_.miss().has_value(); }
    [[nodiscard]] bool showsAll() const { return game_.showsAll(); }
    [[nodiscard]] bool onlyTimeEndsMiss() const;
    [[nodiscard]] Time shortestMiss() const;
    [[nodiscard]] bool pickEndsMiss(Place place, Time now) const;
    [[nodiscard]] bool matchesLeave() const;
    Events endUntimedTurn();
    Events closeCards(Time now);
    Events removePairs(Time now);
    Events turn(Place place, Time now);

    Record record_;
    Pace pace_;
    Game game_;
    std::optional<Time> firstFlipAt_;
    Time lastFlipAt_{};
    Seat lastFlipBy_ = 0;
    Time closedAt_{};
    Time deafUntil_{};
    Time quietAt_{};
    bool awaitsAim_ = false;
    std::optional<Aim> aim_;
    std::deque<LeavingPair> leaving_;
};

} // namespace cardmatch
