#include "review_story.h"

#include "replay.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace cardmatch {
namespace {

/// Less than this would be shown as 0.0.
constexpr double smallestShown = 0.05;

/// Luck is a part of every new card. Only a stroke of this size is worth a word.
constexpr double notableLuck = 0.25;

double toTenths(double guesses) {
    return std::round(guesses * 10) / 10;
}

bool isFinerPoint(const ReviewStep& step) {
    return step.slip && !step.slip->isForgetting();
}

/// To one decimal place: "39.9".
QString amountOf(double guesses) {
    return QLocale().toString(std::abs(toTenths(guesses)), 'f', 1);
}

bool isForgetting(const ReviewStep& step) {
    return step.slip && step.slip->isForgetting();
}

/// The sentences of a review.
struct ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ReviewWords)

public:
    const Record& record;
    const Review& review;
    FaceNamer nameOf;

    /// Luck takes up the rounding of the others, so that the figures add up as shown.
    [[nodiscard]] std::vector<SplitLine> split() const {
        const double luck =
            toTenths(toTenths(review.par) + toTenths(review.mistakes) - review.guesses);
        SplitLine luckLine{tr("Luck"), "+ " + amountOf(0), tr("It evened out.")};
        if (luck > 0) {
            luckLine = {tr("Good luck"), "− " + amountOf(luck), tr("The cards fell your way.")};
        } else if (luck < 0) {
            luckLine = {tr("Bad luck"), "+ " + amountOf(luck), tr("The cards fell badly for you.")};
        }
        return {{tr("Par"), amountOf(review.par),
                 record.firstLook ? tr("What perfect play needs after a first look.")
                                  : tr("What perfect play needs on average.")},
                {tr("Mistakes"), "+ " + amountOf(review.mistakes), mistakesMeaning()},
                luckLine,
                {tr("Your guesses"), QLocale().toString(review.guesses), {}}};
    }

    [[nodiscard]] QString mistakesMeaning() const {
        const bool strayed = std::ranges::any_of(review.steps, isFinerPoint);
        if (std::ranges::none_of(review.steps, isForgetting)) {
            return strayed ? tr("You forgot nothing. These are finer points of strategy.")
                           : tr("None. You played perfectly.");
        }
        const double lost = toTenths(review.forgetting());
        return strayed ? tr("Forgetting cost %1, and finer points of strategy %2.")
                             .arg(amountOf(lost), amountOf(toTenths(review.mistakes) - lost))
                       : tr("All from forgetting cards that you had seen.");
    }

    [[nodiscard]] Chart course() const {
        Chart chart{tr("The total you were heading for"),
                    tr("The line starts at par, %1, and ends at your total, %2. It rises "
                       "with slips and bad luck, and falls with good luck.")
                        .arg(amountOf(review.par), QLocale().toString(review.guesses)),
                    {{review.par, ChartMark::None}},
                    {{tr("Forgetting"), ChartMark::Dot}, {tr("Finer point"), ChartMark::Diamond}},
                    tr("Par")};
        const ReviewStep* worst = nullptr;
        for (const ReviewStep& step : review.steps) {
            const ChartMark mark = isFinerPoint(step) ? ChartMark::Diamond : ChartMark::Dot;
            chart.points.emplace_back(step.expectedTotal, step.slip ? mark : ChartMark::None);
            worst = isForgetting(step) && step.cost > (worst ? worst->cost : 0) ? &step : worst;
        }
        if (worst) {
            chart.description += ' ' + tr("The costliest slip was in guess %1.").arg(worst->guess);
        }
        return chart;
    }

    [[nodiscard]] Moment opening() const {
        const auto slips = std::ranges::count_if(review.steps, isForgetting);
        QStringList parts{slips == 0 ? tr("There is no slip in this game.")
                                     : tr("Slips to learn from: %1.").arg(slips),
                          tr("The arrow keys step through it, card by card."),
                          tr("An eye marks each card that you had seen.")};
        if (record.repeated) {
            parts.append(tr("It was a replay, so what you knew from before counts as luck."));
        } else if (record.helped && !record.firstLook) {
            parts.append(tr("It was played with help."));
        }
        return {.table = Game(record.deal).table(),
                .heading = tr("Before the first guess"),
                .sentence = parts.join(' ')};
    }

    [[nodiscard]] Moment after(std::size_t index, const Table& table) const {
        const ReviewStep& step = review.steps.at(index);
        const QString guess =
            index % 2 == 0 ? tr("Guess %1 of %2, first card") : tr("Guess %1 of %2, second card");
        Moment moment{.table = table,
                      .heading =
                          guess.arg(QString::number(step.guess), QString::number(review.guesses)),
                      .sentence = outcome(index)};
        if (step.slip) {
            explainSlip(step, moment);
        } else if (std::abs(step.luck) >= notableLuck) {
            moment.sentence += ' ' + (step.luck > 0 ? tr("Good luck saved you %1 guesses.")
                                                    : tr("Bad luck cost you %1 guesses."))
                                         .arg(amountOf(step.luck));
        }
        return moment;
    }

    [[nodiscard]] QString name(Place place) const {
        return QString::fromStdString(nameOf(record.deal.cards.at(place).face));
    }

    [[nodiscard]] QString outcome(std::size_t index) const {
        const Turned& turned = review.steps[index].turned;
        if (index % 2 == 0) {
            //: In all of these sentences, %1 is the name of a card.
            return tr("You turned the %1.").arg(name(turned.place));
        }
        const Turned& first = review.steps[index - 1].turned;
        return (first.card.key == turned.card.key ? tr("The %1 matched the %2.")
                                                  : tr("The %1 did not match the %2."))
            .arg(name(turned.place), name(first.place));
    }

    void explainSlip(const ReviewStep& step, Moment& moment) const {
        const Slip& slip = *step.slip;
        moment.better = slip.better.place;
        if (moment.table.isFaceDown(slip.seenAt)) {
            moment.table.spots[slip.seenAt] = {Status::Open, record.deal.cards[slip.seenAt]};
        }
        //: %1 is "Guess 3 of 40, first card".
        moment.heading = (slip.isForgetting() ? tr("%1: forgetting") : tr("%1: a finer point"))
                             .arg(moment.heading);
        // The match of a finer point was right, so the reason is worth reading only once.
        const auto firstFiner = std::ranges::find_if(review.steps, isFinerPoint);
        moment.isLesson = slip.isForgetting() || &step == &*firstFiner;
        QStringList parts{moment.sentence};
        if (slip.isForgetting()) {
            parts << forgotten(slip)
                  << (step.cost < smallestShown
                          ? tr("This slip cost less than a tenth of a guess.")
                          : tr("This slip cost %1 guesses on average.").arg(amountOf(step.cost)));
        } else if (moment.isLesson) {
            parts << tr("You remembered this pair. Perfect play leaves it for later: two more "
                        "cards that "
                        "match it were still unseen, and either would then have matched at once.")
                  << tr("The hand shows a better card.");
        } else {
            parts << tr("Well remembered. As in guess %1, this pair could have waited.")
                         .arg(firstFiner->guess);
        }
        moment.sentence = parts.join(' ');
    }

    [[nodiscard]] QString forgotten(const Slip& slip) const {
        const QString when = slip.seenInFirstLook ? tr("in the first look")
                             : slip.guessesAgo == 1
                                 ? tr("in the guess before")
                                 : tr("%n guesses earlier", nullptr, slip.guessesAgo);
        if (slip.kind == SlipKind::ForgotCard) {
            //: %2 is a time, such as "6 guesses earlier".
            return tr("You had already seen the %1, %2.").arg(name(slip.seenAt), when) + ' ' +
                   tr("The hand shows a better card.");
        }
        //: %2 is a time, such as "6 guesses earlier".
        return tr("You had seen the %1 here, %2.").arg(name(slip.seenAt), when) +
               (slip.kind == SlipKind::ForgotPair ? ' ' + tr("You had seen its partner too.") : "");
    }
};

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
    const ReviewWords words{record, review, CardNames::inSentences(nameOf, record.setup.source)};
    ReviewStory story{words.split(), words.course(), {words.opening()}};
    const Replay replay(record, [&](const Table& table) {
        story.moments.push_back(words.after(story.moments.size() - 1, table));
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
