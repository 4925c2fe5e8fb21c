#include "lesson_words.h"

#include <algorithm>
#include <array>

namespace cardmatch {

std::string LessonWords::known(const LessonSummary& summary) {
    //: Words of a deck that a learner knows.
    return filled(tr("%1 of %2 known"),
                  {std::to_string(summary.known), std::to_string(summary.all)});
}

std::string LessonWords::today(const LessonSummary& summary, LocalDay today) {
    if (!summary.isDoneForToday()) {
        return filled(tr("Left today: %1 to repeat, %2 new."),
                      {std::to_string(summary.toRepeat), std::to_string(summary.newToday)});
    }
    const auto days = summary.unseen > 0 ? 1 : (summary.nextDue.value_or(today) - today).count();
    return tr("Today's work is done. Come back in %n day(s).", nullptr, static_cast<int>(days));
}

std::string LessonWords::state(WordState state) {
    //: This and the next four are the states of a word that is being learned.
    static constexpr std::array names{
        CARD_MATCH_TR_NOOP("New"), CARD_MATCH_TR_NOOP("Seen"), CARD_MATCH_TR_NOOP("Missed"),
        CARD_MATCH_TR_NOOP("Known, due"), CARD_MATCH_TR_NOOP("Known")};
    return tr(names.at(static_cast<int>(state)));
}

std::string LessonWords::state(const WordProgress& word, LocalDay today) {
    if (const WordState now = word.stateOn(today); now != WordState::Known) {
        return state(now);
    }
    return tr("Known, due in %n day(s)", nullptr, static_cast<int>((word.due() - today).count()));
}

std::string LessonWords::advice(const GameController& game, const Lesson& lesson) {
    const bool listens = std::ranges::any_of(game.setup().practice, [](const Pair& pair) {
        return pair.first.kind == Side::Kind::Sound || pair.second.kind == Side::Kind::Sound;
    });
    const std::string task = listens ? tr("Pick a sound first, and then its match.")
                                     : tr("Match each card above with one below.");
    const LessonSummary summary = lesson.summary(game.today());
    const bool isExtra = summary.isDoneForToday() && game.table().guesses == 0;
    const std::string usual = isExtra ? today(summary, game.today()) : task;
    return joined({known(summary), game.phase() == Phase::Miss ? tr("No match.") : usual}, " · ");
}

Outcome LessonWords::outcome(const GameController& game, const Lesson& lesson) {
    const LessonSummary summary = lesson.summary(game.today());
    const auto marks = Round::of(*game.finishedRecord()).marks().value_or(std::vector<Mark>());
    const auto missed = static_cast<int>(std::ranges::count(marks, Mark::Wrong));
    return {.headline = tr("Round done!"),
            .details = {missed == 0 ? tr("No mistakes.")
                                    : tr("You missed %n pair(s).", nullptr, missed),
                        //: Makes a sentence of "41 of 60 known".
                        filled(tr("%1."), {known(summary)})},
            .notes = {today(summary, game.today())}};
}

} // namespace cardmatch
