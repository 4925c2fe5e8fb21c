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

/// Gives each moment the rows that the player saw, and the cards that they had seen by then.
void showAsPlayed(std::vector<Moment>& moments, const Record& record) {
    std::vector<bool> wasShown(record.deal.grid.places(), record.firstLook);
    for (Moment& moment : moments) {
        moment.table.grid = record.shownGrid();
        for (Place place = 0; place < std::ssize(wasShown); ++place) {
            if (!moment.table.isFaceDown(place)) {
                wasShown[place] = true;
            } else if (wasShown[place]) {
                moment.seen.push_back(place);
            }
        }
    }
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
        moment.isLesson = words.isLesson(index);
        moment.heading = words.heading(index);
        moment.sentence = words.sentence(index);
    });
    showAsPlayed(story.moments, record);
    return story;
}

std::optional<int> ReviewStory::slipFrom(int moment, int direction) const {
    for (int at = moment + direction; at >= 0 && at < std::ssize(moments); at += direction) {
        if (moments[at].isLesson) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace cardmatch
