#include "review_story.h"

#include "replay.h"
#include "review_words.h"

namespace cardmatch {
namespace {

Moment momentAfter(const ReviewStep& step, const Table& table, const Deal& deal) {
    Moment moment{.table = table, .outlook = step.expectedTotal};
    if (const auto& slip = step.slip) {
        moment.better = slip->better.place;
        moment.mark = slip->isForgetting() ? SlipMark::Forgot : SlipMark::FinerPoint;
        if (table.isFaceDown(slip->seenAt)) {
            moment.table.spots[slip->seenAt] = {Status::Open, deal.cards[slip->seenAt]};
        }
    }
    return moment;
}

} // namespace

ReviewStory ReviewStory::of(const Record& record, const Review& review, const FaceNamer& nameOf) {
    const ReviewWords words(record, review, nameOf);
    ReviewStory story{.split = words.split(), .course = words.course()};
    story.moments.push_back({.table = Game(record.deal).table(),
                             .outlook = review.par,
                             .heading = ReviewWords::startHeading(),
                             .sentence = words.opening()});
    const Replay replay(record, [&](const Table& table) {
        const std::size_t index = story.moments.size() - 1;
        Moment& moment =
            story.moments.emplace_back(momentAfter(review.steps.at(index), table, record.deal));
        moment.heading = words.heading(index);
        moment.sentence = words.sentence(index);
    });
    return story;
}

std::optional<int> ReviewStory::slipFrom(int moment, int direction) const {
    for (int at = moment + direction; at >= 0 && at < std::ssize(moments); at += direction) {
        if (moments[at].mark != SlipMark::None) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace cardmatch
