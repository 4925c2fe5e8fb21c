#include "lesson_words.h"

#include "card_names.h"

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
    return joined({tr("Today's work is done."), comeBack(summary, today)});
}

std::string LessonWords::comeBack(const LessonSummary& summary, LocalDay today) {
    const auto days = summary.unseen > 0 ? 1 : (summary.nextDue.value_or(today) - today).count();
    return tr("Come back in %n day(s).", nullptr, static_cast<int>(days));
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
    const std::string taught = partner(game);
    return taught.empty() ? joined({known(lesson.summary(game.today())), task}, " · ")
                          : joined({tr("No match."), taught});
}

std::string LessonWords::partner(const GameController& game) {
    if (!game.missedPartner()) {
        return {};
    }
    const Face face = game.lastGuess().front().card.face;
    const auto nameOf = [&](Face each) {
        return CardNames::side(sideOf(game.setup().practice, each));
    };
    return filled(tr("“%1” goes with “%2”."), {nameOf(face), nameOf(face ^ 1)});
}

Outcome LessonWords::outcome(const GameController& game, const Lesson& lesson) {
    const LessonSummary summary = lesson.summary(game.today());
    const Record& record = *game.finishedRecord();
    const auto marks = Round::of(record).marks().value_or(std::vector<Mark>());
    Texts missed;
    Outcome outcome{.headline = tr("Round done!")};
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Pair& pair = record.pairs[index];
        const std::string name = CardNames::side(pair.first) + " – " + CardNames::side(pair.second);
        if (marks[index] == Mark::Wrong) {
            missed.push_back(name);
        } else if (!lesson.progress().of(identityOf(pair)).isKnown()) {
            outcome.notes.push_back(
                filled(tr("“%1” was left over at the end, so it comes again."), {name}));
        }
    }
    outcome.details = {missed.empty() ? tr("No mistakes.")
                                      : filled(tr("You missed: %1."), {joined(missed, "; ")}),
                       //: Makes a sentence of "41 of 60 known".
                       filled(tr("%1."), {known(summary)})};
    if (summary.isDoneForToday()) {
        outcome.details.insert(outcome.details.begin(),
                               std::exchange(outcome.headline, tr("Today's work is done!")));
    }
    outcome.notes.push_back(summary.isDoneForToday() ? comeBack(summary, game.today())
                                                     : today(summary, game.today()));
    return outcome;
}

} // namespace cardmatch
