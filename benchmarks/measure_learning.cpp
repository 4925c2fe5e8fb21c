#include "atomic_file.h"
#include "handed_in.h"
#include "lesson.h"
#include "measurements.h"
#include "sides.h"
#include "text_side.h"
#include "virtual_screen.h"

#include <QDate>

namespace cardmatch {
namespace {

constexpr LocalDay firstPractice(std::chrono::days(18'000));

Deck vocabulary(int words) {
    Deck deck{"vocabulary", "Vocabulary"};
    for (int index = 0; index < words; ++index) {
        deck.pairs.push_back(
            {textSide(QString("word %1").arg(index)), textSide(QString("Wort %1").arg(index))});
    }
    return deck;
}

/// Full rounds with one mistake each, which go through the deck again and again.
Round practiceRound(const Deck& deck, int number, LocalDay day) {
    Round round{std::to_string(number), Date(day), day, {}, {0, 3}};
    for (int pair = 0; pair < mostRoundPairs; ++pair) {
        round.pairs.push_back(
            identityOf(deck.pairs[(number * mostRoundPairs + pair) % std::ssize(deck.pairs)]));
        round.picks.insert(round.picks.end(), {2 * pair, 2 * pair + 1});
    }
    return round;
}

/// 20 rounds on each of 1,000 days.
Progress writeRounds(const QString& folder, const Deck& deck) {
    constexpr int roundsADay = 20;
    makeFolder(folder);
    Progress progress;
    for (int number = 0; number < 1000; ++number) {
        const LocalDay day = firstPractice + std::chrono::days(number);
        QByteArray lines;
        for (int index = 0; index < roundsADay; ++index) {
            const Round round = practiceRound(deck, number * roundsADay + index, day);
            progress.add(round);
            lines.append(roundText(round)).append('\n');
        }
        const QDate date = QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
        writeAtomically(folder + '/' + date.toString(Qt::ISODate) + ".jsonl", lines);
    }
    return progress;
}

} // namespace

void measureLearning(Bench& bench) {
    const QTemporaryDir home;
    const Deck deck = vocabulary(5000);
    const Lesson lesson(SharedDeck(deck),
                        writeRounds(home.filePath(".local/share/card-match/learning"), deck));
    QByteArray rows;
    for (const Pair& pair : deck.pairs) {
        rows.append(pair.first.text).append(',').append(pair.second.text).append('\n');
    }
    const QString list = home.filePath("words.csv");
    writeAtomically(list, rows);

    const VirtualScreen screen(fullHd);
    Costs first;
    Costs next;
    Costs with;
    Costs without;
    for (int run = 0; run < bench.runs(); ++run) {
        first.runs.push_back(costOfRunning({.program = CARD_MATCH_PROGRAM,
                                            .arguments = {"progress", "--deck", list},
                                            .home = home.path()}));
        const Milliseconds start = preciseTime();
        std::ignore = lesson.nextRound(mostRoundPairs, firstPractice + std::chrono::days(1000));
        next.runs.push_back({preciseTime() - start});
        without.runs.push_back(screen.costOfStarting({CARD_MATCH_PROGRAM}));
        with.runs.push_back(
            screen.costOfStarting({.program = CARD_MATCH_PROGRAM, .home = home.path()}));
    }
    report("`progress` after 20,000 rounds over 5,000 pairs, fastest", first.fastestTime(), "ms");
    report("Choosing the next round after those, fastest", next.fastestTime(), "ms");
    report("Start with those rounds, fastest", with.fastestTime(), "ms",
           ratio(with.fastestTime(), without.fastestTime(), "a start with none"));
}

void measureResults(Bench& bench) {
    constexpr int roundsEach = 20;
    const QTemporaryDir folder;
    const Deck deck = vocabulary(60);
    for (int pupil = 0; pupil < 300; ++pupil) {
        Result result{std::to_string(pupil), deck};
        for (int index = 0; index < roundsEach; ++index) {
            result.rounds.push_back(practiceRound(deck, pupil * roundsEach + index,
                                                  firstPractice + std::chrono::days(index / 5)));
        }
        writeAtomically(folder.filePath(QString("%1.cmresult").arg(pupil)),
                        handedIn(resultText(result)));
    }
    bench.measureCommand("`results` of 300 pupils", {"results", folder.path()});
}

} // namespace cardmatch
