#include "review_words.h"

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

int countSlips(const Review& review, bool forgetting) {
    return static_cast<int>(std::ranges::count_if(review.steps, [&](const ReviewStep& step) {
        return step.slip && step.slip->isForgetting() == forgetting;
    }));
}

bool isFinerPoint(const ReviewStep& step) {
    return step.slip && !step.slip->isForgetting();
}

double costOfForgetting(const ReviewStep& step) {
    return isFinerPoint(step) ? 0 : step.cost;
}

} // namespace

QString ReviewWords::amount(double guesses) {
    return QLocale().toString(std::abs(toTenths(guesses)), 'f', 1);
}

std::vector<SplitLine> ReviewWords::split() const {
    const double luck =
        toTenths(toTenths(review_.par) + toTenths(review_.mistakes) - review_.guesses);
    SplitLine luckLine{tr("Luck"), "+ " + amount(0), tr("It evened out.")};
    if (luck > 0) {
        luckLine = {tr("Good luck"), QStringLiteral("− ") + amount(luck),
                    tr("The cards fell your way.")};
    } else if (luck < 0) {
        luckLine = {tr("Bad luck"), "+ " + amount(luck), tr("The cards fell badly for you.")};
    }
    return {{tr("Par"), amount(review_.par),
             record_.firstLook ? tr("What perfect play needs after a first look.")
                               : tr("What perfect play needs on average.")},
            {tr("Mistakes"), "+ " + amount(review_.mistakes), mistakesMeaning()},
            luckLine,
            {tr("Your guesses"), QLocale().toString(review_.guesses), {}}};
}

QString ReviewWords::mistakesMeaning() const {
    const bool forgot = countSlips(review_, true) > 0;
    const bool strayed = countSlips(review_, false) > 0;
    if (forgot && strayed) {
        const double lost = toTenths(review_.forgetting());
        return tr("Forgetting cost %1, and finer points of strategy %2.")
            .arg(amount(lost), amount(toTenths(review_.mistakes) - lost));
    }
    if (forgot) {
        return tr("All from forgetting cards that you had seen.");
    }
    return strayed ? tr("You forgot nothing. These are finer points of strategy.")
                   : tr("None. You played perfectly.");
}

QString ReviewWords::course() const {
    const QString whole = tr("The line starts at par, %1, and ends at your total, %2. It rises "
                             "with slips and bad luck, and falls with good luck.")
                              .arg(amount(review_.par), QLocale().toString(review_.guesses));
    const auto worst = std::ranges::max_element(review_.steps, {}, costOfForgetting);
    if (worst == review_.steps.end() || costOfForgetting(*worst) <= 0) {
        return whole;
    }
    return whole + ' ' + tr("The costliest slip was in guess %1.").arg(worst->guess);
}

QString ReviewWords::opening() const {
    const int slips = countSlips(review_, true);
    QStringList parts{slips == 0 ? tr("There is no slip in this game.")
                                 : tr("Slips to learn from: %1.").arg(slips),
                      tr("The arrow keys step through it, card by card."),
                      tr("An eye marks each card that you had seen.")};
    if (record_.repeated || (record_.helped && !record_.firstLook)) {
        parts.append(record_.repeated
                         ? tr("It was a replay, so what you knew from before counts as luck.")
                         : tr("It was played with help."));
    }
    return parts.join(' ');
}

bool ReviewWords::isLesson(std::size_t index) const {
    const ReviewStep& step = review_.steps.at(index);
    return isFinerPoint(step) ? &step == &*std::ranges::find_if(review_.steps, isFinerPoint)
                              : step.slip.has_value();
}

QString ReviewWords::heading(std::size_t index) const {
    const ReviewStep& step = review_.steps.at(index);
    QString text =
        index % 2 == 0 ? tr("Guess %1 of %2, first card") : tr("Guess %1 of %2, second card");
    text = text.arg(QString::number(step.guess), QString::number(review_.guesses));
    if (!step.slip) {
        return text;
    }
    //: %1 is "Guess 3 of 40, first card".
    return (step.slip->isForgetting() ? tr("%1: forgetting") : tr("%1: a finer point")).arg(text);
}

QString ReviewWords::sentence(std::size_t index) const {
    const ReviewStep& step = review_.steps.at(index);
    QStringList parts{outcome(index)};
    if (step.slip) {
        parts.append(isFinerPoint(step) ? finerPoint(step) : forgetting(step));
    } else if (step.luck >= notableLuck) {
        parts.append(tr("Good luck saved you %1 guesses.").arg(amount(step.luck)));
    } else if (step.luck <= -notableLuck) {
        parts.append(tr("Bad luck cost you %1 guesses.").arg(amount(step.luck)));
    }
    return parts.join(' ');
}

QString ReviewWords::name(Place place) const {
    return QString::fromStdString(nameOf_(record_.deal.cards.at(place).face));
}

QString ReviewWords::outcome(std::size_t index) const {
    const Turned& turned = review_.steps[index].turned;
    if (index % 2 == 0) {
        //: In all of these sentences, %1 is the name of a card.
        return tr("You turned the %1.").arg(name(turned.place));
    }
    const Turned& first = review_.steps[index - 1].turned;
    return (first.card.key == turned.card.key ? tr("The %1 matched the %2.")
                                              : tr("The %1 did not match the %2."))
        .arg(name(turned.place), name(first.place));
}

QString ReviewWords::forgetting(const ReviewStep& step) const {
    return forgotten(*step.slip) + ' ' +
           (step.cost < smallestShown
                ? tr("This slip cost less than a tenth of a guess.")
                : tr("This slip cost %1 guesses on average.").arg(amount(step.cost)));
}

// The match was right, so it is no slip, and the reason is worth reading once.
QString ReviewWords::finerPoint(const ReviewStep& step) const {
    const ReviewStep& first = *std::ranges::find_if(review_.steps, isFinerPoint);
    if (&step != &first) {
        return tr("Well remembered. As in guess %1, this pair could have waited.").arg(first.guess);
    }
    return tr("You remembered this pair. Perfect play leaves it for later: two more cards that "
              "match it were still unseen, and either would then have matched at once.") +
           ' ' + tr("The hand shows a better card.");
}

QString ReviewWords::forgotten(const Slip& slip) const {
    if (slip.kind == SlipKind::ForgotCard) {
        //: %2 is a time, such as "6 guesses earlier".
        return tr("You had already seen the %1, %2.").arg(name(slip.seenAt), when(slip)) + ' ' +
               tr("The hand shows a better card.");
    }
    //: %2 is a time, such as "6 guesses earlier".
    const QString sighting = tr("You had seen the %1 here, %2.").arg(name(slip.seenAt), when(slip));
    return slip.kind == SlipKind::ForgotPair ? sighting + ' ' + tr("You had seen its partner too.")
                                             : sighting;
}

QString ReviewWords::when(const Slip& slip) {
    if (slip.seenInFirstLook) {
        return tr("in the first look");
    }
    return slip.guessesAgo == 1 ? tr("in the guess before")
                                : tr("%n guesses earlier", nullptr, slip.guessesAgo);
}

} // namespace cardmatch
