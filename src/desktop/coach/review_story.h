#pragma once

#include "card_names.h"
#include "line_chart.h"
#include "record.h"
#include "review.h"

namespace cardmatch {

/// One stop of a replay: the start, or just after a card was turned.
struct Moment {
    Table table;                 ///< A better card that the player had seen is open too.
    std::vector<Place> seen;     ///< The face-down cards that had been shown.
    std::optional<Place> better; ///< Only at a slip.
    bool isLesson = false; ///< A slip, unless it repeats a finer point that has been explained.
    QString heading;
    QString sentence;
};

/// One line of the sum that leads from par to the number of guesses.
struct SplitLine {
    QString name;
    QString figure;
    QString meaning;
};

/// All that the review shows, in the player's words.
struct ReviewStory {
    std::vector<SplitLine> split; ///< The last line is the total. The figures add up as shown.
    Chart course; ///< For each moment, the total that best play from there would average.
    std::vector<Moment> moments;

    /// `review` is of `record`, a finished solo game.
    [[nodiscard]] static ReviewStory of(const Record& record, const Review& review,
                                        const FaceNamer& nameOf);

    /// The nearest lesson after a moment if `direction` is 1, or before it if it is -1.
    [[nodiscard]] std::optional<int> slipFrom(int moment, int direction) const;
};

} // namespace cardmatch
