#include "daily_words.h"

#include "iso_date.h"

namespace cardmatch {
namespace {

/// A square for each guess. They differ in lightness as well as in hue.
std::string squaresOf(const Record& record) {
    constexpr int squaresInLine = 10;
    const auto keyOf = [&](int flip) { return record.deal.cards[record.flips[flip].place].key; };
    std::string squares;
    for (int guess = 0; guess < record.guesses(); ++guess) {
        squares += guess > 0 && guess % squaresInLine == 0 ? "\n" : "";
        squares += keyOf(2 * guess) == keyOf(2 * guess + 1) ? "🟩" : "⬜";
    }
    return squares;
}

} // namespace

std::string DailyWords::title(Day day) {
    const std::string midnight = isoText(std::chrono::sys_days(day));
    //: %1 is a date, such as 2027-01-31.
    return filled(tr("Deal of the day %1"), {midnight.substr(0, midnight.find('T'))});
}

std::string DailyWords::streak(int days) {
    return tr("Streak: %n day(s).", nullptr, days);
}

std::string DailyWords::result(const Record& record, int days) {
    const std::string figures =
        joined({tr("%n guesses.", nullptr, record.guesses()), record.helped ? tr("With help.") : "",
                record.repeated ? tr("A replay.") : "", days > 0 ? streak(days) : ""});
    return joined({"Card Match · " + title(*dayOf(record.setup)), figures, squaresOf(record)},
                  "\n");
}

} // namespace cardmatch
