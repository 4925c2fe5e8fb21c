#include "card_motion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cardmatch {
namespace {

// A flip starts this far in, so that the very first frame already answers the click.
constexpr Time headStart{-30};
constexpr Time tickTime{120};
constexpr Time settleDelay{700};
constexpr Time fadeTime{260};
constexpr Time hopTime{320};

bool isPaired(const Spot& spot) {
    return spot.status == Status::Matched || spot.status == Status::Empty;
}

} // namespace

double CardMotion::Glide::at(Time now) const {
    if (now >= end) {
        return to;
    }
    if (now <= start) {
        return from;
    }
    return std::lerp(from, to, std::chrono::duration<double>(now - start) / (end - start));
}

void CardMotion::Glide::aim(bool high, Time now, Time delay, Time fullTime) {
    const double target = high ? 1 : 0;
    if (target != to) {
        const double current = at(now);
        const auto length = std::chrono::round<Time>(fullTime * std::abs(target - current));
        *this = {current, target, now + delay, now + delay + length};
    }
}

void CardMotion::jumpTo(const Spot& spot) {
    *this = {};
    moveTo(spot, {});
    for (Glide* glide : {&turn_, &ticked_, &settled_, &gone_}) {
        *glide = {.to = glide->to};
    }
}

void CardMotion::moveTo(const Spot& spot, Time now) {
    if (spot.card) {
        face_ = spot.card->face;
    }
    if (spot.status == Status::FaceDown && turn_.to == 1 && now < turn_.end) {
        // However short the pause, a card that was turned is seen before it closes.
        turn_ = {1, 0, turn_.end, turn_.end + flipTime};
    }
    isWaiting_ = spot.status == Status::Waiting;
    turn_.aim(spot.status != Status::FaceDown, now, headStart, flipTime);
    ticked_.aim(isPaired(spot), now, flipTime / 2, tickTime);
    settled_.aim(isPaired(spot), now, settleDelay, fadeTime);
    gone_.aim(spot.status == Status::Empty, now, Time{}, fadeTime);
}

void CardMotion::showOff(Time now, bool atOnce) {
    won_.aim(true, now, Time{}, atOnce ? Time{} : fadeTime);
}

void CardMotion::hop(Time start) {
    hop_ = {0, 1, start, start + hopTime};
}

CardPose CardMotion::poseAt(Time now) const {
    const double turn = turn_.at(now);
    const double hopped = hop_.at(now);
    return {.face = turn > 0.5 ? face_ : std::nullopt,
            .turn = turn,
            .ticked = ticked_.at(now),
            .settled = settled_.at(now),
            .gone = gone_.at(now),
            .hop = hopped < 1 ? std::sin(std::numbers::pi * hopped) : 0,
            .won = won_.at(now),
            .isWaiting = isWaiting_};
}

bool CardMotion::isMoving(Time now) const {
    return now < std::max({turn_.end, ticked_.end, settled_.end, gone_.end, hop_.end, won_.end});
}

} // namespace cardmatch
