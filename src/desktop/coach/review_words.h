#pragma once

#include "review_story.h"

#include <QCoreApplication>

namespace cardmatch {

/// The sentences of a review. It refers to its arguments, which must outlive it.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ReviewWords)

public:
    ReviewWords(const Record& record, const Review& review, const FaceNamer& nameOf)
        : record_(record), review_(review),
          nameOf_(CardNames::inSentences(nameOf, record.setup.source)) {}

    /// A number of guesses, to one decimal place: "39.9".
    [[nodiscard]] static QString amount(double guesses);

    /// Luck takes up the rounding of the others, so that the figures add up as shown.
    [[nodiscard]] std::vector<SplitLine> split() const;
    [[nodiscard]] QString course() const;

    [[nodiscard]] static QString startHeading() { return tr("Before the first guess"); }
    [[nodiscard]] QString opening() const;

    /// About one of the review's steps.
    [[nodiscard]] bool isLesson(std::size_t index) const;
    [[nodiscard]] QString heading(std::size_t index) const;
    [[nodiscard]] QString sentence(std::size_t index) const;

private:
    [[nodiscard]] QString name(Place place) const;
    [[nodiscard]] QString mistakesMeaning() const;
    [[nodiscard]] QString outcome(std::size_t index) const;
    [[nodiscard]] QString forgetting(const ReviewStep& step) const;
    [[nodiscard]] QString finerPoint(const ReviewStep& step) const;
    [[nodiscard]] QString forgotten(const Slip& slip) const;
    [[nodiscard]] static QString when(const Slip& slip);

    const Record& record_;
    const Review& review_;
    FaceNamer nameOf_;
};

} // namespace cardmatch
