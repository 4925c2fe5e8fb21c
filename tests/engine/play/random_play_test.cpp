#include "play.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <limits>
#include <string>
#include <variant>
#include <vector>

namespace cardmatch {
namespace {

/// Plays a game, and after each step checks it against the rules and against its own events.
class Referee {
public:
    Referee(const Setup& setup, Pace pace)
        : play_(setup, pace), deal_(Record::dealt(setup).deal), told_(play_.table()),
          missTime_(pace.missTime) {}

    [[nodiscard]] const Deal& deal() const { return deal_; }

    void letPass(Time time) { now_ += time; }

    void tick() {
        follow(play_.advance(now_));
        RC_ASSERT(play_.deadline().value_or(Time::max()) > now_);
    }

    void click(Place place) {
        const bool isMissShowing = missedAt_ && now_ < *missedAt_ + missTime_;
        const bool isMissDue = missedAt_ && !isMissShowing;
        const bool isClosing =
            isMissDue && deal_.grid.contains(place) && told_.spots[place].status == Status::Open;
        const bool shouldTurn = !isMissShowing && (told_.isFaceDown(place) || isClosing);
        const Events events = play_.flip(place, now_);
        RC_ASSERT((findEvent<Turned>(events) != nullptr) == shouldTurn);
        follow(events);
    }

    /// Clicks a card that matches the open one, since blind clicks would seldom get far.
    void clickWell() {
        const auto open = std::ranges::find(told_.spots, Status::Open, &Spot::status);
        for (Place place = 0; place < deal_.grid.places(); ++place) {
            if (told_.isFaceDown(place) &&
                (open == told_.spots.end() || open->card->key == deal_.cards[place].key)) {
                click(place);
                return;
            }
        }
    }

    void playToTheEnd() {
        letPass(missTime_);
        tick();
        for (int clicks = 0; clicks < deal_.grid.places(); ++clicks) {
            clickWell();
        }
        RC_ASSERT(play_.table().isOver());
    }

private:
    void follow(const Events& events) {
        for (const Event& event : events) {
            std::visit([this](const auto& happened) { this->hear(happened); }, event);
        }
        RC_ASSERT(play_.table() == told_);
        RC_ASSERT(told_.guesses == turned_ / 2);
        RC_ASSERT(std::ranges::count(told_.spots, Status::Open, &Spot::status) ==
                  (missedAt_ ? 2 : turned_ % 2));
        RC_ASSERT(play_.wait(now_).has_value() == missedAt_.has_value());
        RC_ASSERT(finishes_ == (told_.isOver() ? 1 : 0));
    }

    void hear(const Turned& turned) {
        RC_ASSERT(told_.isFaceDown(turned.place));
        told_.spots[turned.place] = {Status::Open, deal_.cards[turned.place]};
        RC_ASSERT(turned.card == deal_.cards[turned.place]);
        ++turned_;
    }

    void hear(const Matched& matched) {
        RC_ASSERT(isPair(matched.guess));
        change(matched.guess, Status::Open, Status::Matched);
        ++told_.guesses;
        ++told_.matches;
        ++told_.pairsWon[matched.by];
        told_.found.push_back({matched.guess, matched.by});
    }

    void hear(const Missed& missed) {
        RC_ASSERT(!isPair(missed.guess));
        missedAt_ = now_;
        ++told_.guesses;
    }

    void hear(const TurnedBack& turnedBack) {
        RC_ASSERT(missedAt_.has_value());
        RC_ASSERT(now_ >= *missedAt_ + missTime_);
        change(turnedBack.guess, Status::Open, Status::FaceDown);
        missedAt_.reset();
    }

    void hear(const Removed& removed) {
        RC_ASSERT(play_.setup().source.rules()->matchesLeave);
        change(removed.guess, Status::Matched, Status::Empty);
    }

    static void hear(const TurnPassed&) { RC_FAIL("there is only one seat"); }

    static void hear(const AllHidden&) { RC_FAIL("there was no first look"); }

    void hear(const Finished&) { ++finishes_; }

    [[nodiscard]] bool isPair(Guess guess) const {
        return deal_.cards[guess.first].key == deal_.cards[guess.second].key;
    }

    void change(Guess guess, Status from, Status to) {
        for (const Place place : {guess.first, guess.second}) {
            Spot& spot = told_.spots[place];
            RC_ASSERT(spot.status == from);
            spot = {to, to == Status::Matched ? spot.card : std::nullopt};
        }
    }

    Play play_;
    Deal deal_;
    Table told_; ///< The table as the events alone describe it.
    Time missTime_;
    Time now_{0};
    std::optional<Time> missedAt_;
    int turned_ = 0;
    int finishes_ = 0;
};

/// Any of first to last. RapidCheck would otherwise keep to the low end in its early cases.
template <typename Number>
Number anyOf(Number first, Number last) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(first, last + 1));
}

void playAtRandom(const Rules& rules) {
    const auto number =
        static_cast<DealNumber>(anyOf<std::int64_t>(1, std::numeric_limits<DealNumber>::max()));
    const Time missTime{*rc::gen::element(0, 1, 500, 3000)};
    Referee referee({.source = rules, .dealNumber = number}, {.missTime = missTime});
    Place place = 0;
    for (int steps = anyOf(0, 300); steps > 0; --steps) {
        referee.letPass(Time{*rc::gen::element(0, 0, 1, 499, 1000, 2999, 3000)});
        switch (anyOf(0, 3)) {
        case 0:
            referee.tick();
            break;
        case 1:
            referee.clickWell();
            break;
        case 2:
            place = anyOf(-1, referee.deal().grid.places());
            [[fallthrough]];
        default:
            referee.click(place);
        }
    }
    referee.playToTheEnd();
}

TEST(RandomPlay, KeepsTheRulesAndCanAlwaysBeWon) {
    for (const Rules& rules : allRules()) {
        EXPECT_TRUE(rc::check(std::string(rules.name), [&] { playAtRandom(rules); }));
    }
}

} // namespace
} // namespace cardmatch
