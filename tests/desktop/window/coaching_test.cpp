#include "announcer.h"
#include "line_chart.h"
#include "qt_text.h"
#include "replay.h"
#include "result_panel.h"
#include "review_dialog.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QScreen>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

#include <map>

using namespace cardmatch;

class CoachingTest : public QObject {
    Q_OBJECT

    static Setup smallBoard(int pairs = 4, DealNumber deal = 1) {
        return {.source = pinochleRules(), .pairs = pairs, .dealNumber = deal};
    }

    /// In the order of their first cards.
    static std::vector<Guess> pairsOf(const Deal& deal) {
        std::vector<Guess> pairs;
        for (Place first = 0; first < deal.grid.places(); ++first) {
            for (Place second = first + 1; second < deal.grid.places(); ++second) {
                if (deal.cards[first].key == deal.cards[second].key) {
                    pairs.push_back({first, second});
                }
            }
        }
        return pairs;
    }

    static void miss(WindowRig& rig, Guess guess) {
        rig.click(guess);
        rig.pass(3s);
    }

    /// Wins four pairs in seven guesses. The third forgets the first card, which it returns.
    static Place winWithASlip(WindowRig& rig) {
        const auto pairs = pairsOf(rig.play().record().deal);
        miss(rig, {pairs[0].first, pairs[1].first});
        miss(rig, {pairs[2].first, pairs[3].first});
        miss(rig, {pairs[0].second, pairs[1].second});
        rig.win();
        rig.pass(1s);
        return pairs[0].first;
    }

    static QString nameAt(WindowRig& rig, Place place) {
        return toQt(CardNames::playingCard(rig.play().record().deal.cards[place].face));
    }

    static bool waitFor(const std::function<bool()>& done) { return QTest::qWaitFor(done, 20000); }

    static bool comesToShow(WindowRig& rig, const QString& text) {
        return waitFor([&] { return rig.showsText(text); });
    }

    static Place askForHint(WindowRig& rig) {
        rig.press(Qt::Key_H, Qt::ControlModifier);
        return waitFor([&] { return rig.board().pointedAt().has_value(); })
                   ? *rig.board().pointedAt()
                   : throw std::runtime_error("no hint came");
    }

    static QDialog& openedReview(WindowRig& rig) {
        QDialog& review = rig.dialogTitled("Review:");
        if (!waitFor([&] { return review.isActiveWindow(); })) {
            throw std::runtime_error("the review did not become active");
        }
        return review;
    }

    static QString spokenSplit(const QDialog& review) {
        return review.findChild<QScrollArea*>()->widget()->findChild<QWidget*>()->accessibleName();
    }

    static bool comesToSay(const QSignalSpy& speech, const QString& text) {
        return waitFor(
            [&] { return !speech.isEmpty() && speech.last().first().toString().contains(text); });
    }

private slots:
    void aHintPointsAtTheSeenPartnerAndSaysWhy() {
        WindowRig rig(smallBoard());
        const QSignalSpy speech(rig.window().findChild<Announcer*>(), &Announcer::announced);
        const auto pairs = pairsOf(rig.play().record().deal);
        miss(rig, {pairs[0].first, pairs[1].first});
        rig.click(pairs[1].second);
        QVERIFY(!rig.play().record().helped);

        const Place partner = pairs[1].first;
        QCOMPARE(askForHint(rig), partner);
        const QString reason =
            "Turn this card: you saw the " + nameAt(rig, partner) + " here, and it matches.";
        QVERIFY(rig.showsText(reason));
        QVERIFY(comesToSay(speech, toQt(CardNames::place(rig.play().table().grid, partner)) + ". " +
                                       reason));
        QVERIFY(rig.play().record().helped);

        rig.click(partner);
        QVERIFY(!rig.board().pointedAt());
        QVERIFY(!rig.showsText(reason));
    }

    void aHintKnowsNothingOfUnseenCards() {
        for (DealNumber deal = 1; deal <= 4; ++deal) {
            WindowRig rig(smallBoard(4, deal));
            rig.click(0);
            QCOMPARE(askForHint(rig), 1);
            QVERIFY(rig.showsText("none that you have seen matches"));
        }
    }

    void aHintLeavesItsCardInSight() {
        WindowRig rig(smallBoard(12));
        rig.window().resize(800, 480);
        while (!rig.play().table().isOver()) {
            const Place place = askForHint(rig);
            const QRect bubble = rig.window().findChild<QLabel*>("bubble")->geometry();
            QVERIFY(rig.board().rect().contains(bubble));
            QVERIFY(!bubble.intersects(rig.board().card(place)->geometry()));
            rig.click(place);
            rig.pass(3s);
        }
        QVERIFY(rig.showsText("A game with help sets no record."));
        rig.clickButton("Review");
        openedReview(rig);
        QVERIFY(rig.showsText("You played perfectly."));
    }

    void aResetDropsAHintThatIsOnItsWay() {
        WindowRig rig(smallBoard());
        const QSignalSpy hints(&rig.window().driver(), &GameDriver::hinted);
        rig.chooseFromMenu("Hint");
        rig.window().driver().start(smallBoard());
        rig.window().driver().activate(Target::card(0));
        QCOMPARE(askForHint(rig), 1); // Hints come in the order in which they were asked for.
        QCOMPARE(hints.size(), 1);
    }

    void aHintTakesTheFocusAndIsSavedAtOnce() {
        const QTemporaryDir home;
        WindowRig rig(smallBoard(), {}, home.path());
        const auto pairs = pairsOf(rig.play().record().deal);
        miss(rig, {pairs[0].first, pairs[1].first});
        rig.click(pairs[1].second);
        QCOMPARE(askForHint(rig), pairs[1].first);
        QCOMPARE(rig.focusedPlace(), pairs[1].first);
        QVERIFY(waitFor([&] {
            const auto& saved = rig.storage().unfinished();
            return !saved.empty() && saved.front().record.helped;
        }));
    }

    void theNextPlayerGetsAHintWhileAMissWaitsForThem() {
        Setup setup = smallBoard();
        setup.players = {{.name = "Ann"}, {.name = "Bob"}};
        WindowRig rig(setup, {.missEnd = MissEnd::Pick});
        miss(rig, rig.findMiss());
        const Place place = askForHint(rig);
        rig.click(place);
        QCOMPARE(rig.play().record().flips.back().place, place);
        QCOMPARE(rig.play().table().turn, 1);
    }

    void statisticsOutlastAHistoryThatVanishes() {
        const QTemporaryDir home;
        WindowRig rig(smallBoard(2), {}, home.path());
        rig.win();
        QVERIFY(comesToShow(rig, "your first record"));
        rig.chooseFromMenu("Statistics…");
        auto* measure = rig.control<QComboBox>("Chart:");
        QVERIFY(waitFor([&] { return measure->isEnabled(); }));
        QVERIFY(QDir(Folders::under(home.path()).data + "/history").removeRecursively());
        emit rig.storage().historyGrew();
        QVERIFY(comesToShow(rig, "No game has been finished yet."));
        QVERIFY(!measure->isEnabled());
        QCOMPARE(rig.control<QComboBox>("Board:")->count(), 0);
    }

    void aRefusedHintIsNoHelp() {
        WindowRig rig(smallBoard(2));
        rig.win();
        rig.chooseFromMenu("Hint");
        QVERIFY(rig.showsText("no card left"));
        QVERIFY(!rig.play().record().helped);
    }

    void theWinningMessageGivesParAndTheStanding() {
        // Two pairs take 2 guesses one time in three, and otherwise 3.
        WindowRig rig(smallBoard(2));
        miss(rig, rig.findMiss());
        rig.win();
        QVERIFY(comesToShow(rig, "Par is 2.7"));
        QVERIFY(comesToShow(rig, "your first record"));
        const auto play = [&](DealNumber deal, int misses) {
            rig.window().driver().start(smallBoard(2, deal));
            for (int count = 0; count < misses; ++count) {
                miss(rig, rig.findMiss());
            }
            rig.win();
        };
        play(2, 0);
        QVERIFY(comesToShow(rig, "A new best for this board! The old one was 3."));
        play(3, 0);
        QVERIFY(comesToShow(rig, "equals your best"));
        play(4, 2);
        QVERIFY(comesToShow(rig, "Your best for this board is 2."));
        play(1, 0);
        QVERIFY(comesToShow(rig, "A replay sets no record."));
    }

    void theReplayShowsAndSaysWhatWasForgotten() {
        WindowRig rig(smallBoard());
        const Place forgotten = winWithASlip(rig);
        rig.clickButton("Review");
        QDialog& review = openedReview(rig);
        const QSignalSpy speech(review.findChild<Announcer*>(), &Announcer::announced);
        const auto* board = review.findChild<BoardView*>();
        QVERIFY(spokenSplit(review).endsWith("Your guesses: 7."));

        QTest::keyClick(review.windowHandle(), Qt::Key_Right);
        QVERIFY(rig.showsText("Guess 1 of 7, first card"));
        QTest::keyClick(review.windowHandle(), Qt::Key_PageDown);
        QVERIFY(rig.showsText("Guess 3 of 7, second card: forgetting"));
        const QString name = nameAt(rig, forgotten);
        QVERIFY(rig.showsText("You had seen the " + name + " here, 2 guesses earlier."));
        QCOMPARE(board->pointedAt(), forgotten);
        QVERIFY(board->card(forgotten)->accessibleName().contains(name));
        QVERIFY(comesToSay(speech, toQt(CardNames::place(rig.play().table().grid, forgotten))));

        QTest::keyClick(review.windowHandle(), Qt::Key_Left);
        QVERIFY(!board->pointedAt());
        QVERIFY(board->card(forgotten)->accessibleName().endsWith("face down"));
        QTest::keyClick(review.windowHandle(), Qt::Key_Return);
        QVERIFY(rig.showsText("forgetting"));
        QVERIFY(rig.showsText("You won"));
    }

    void theLastGameCanBeReviewedInALaterRun() {
        const QTemporaryDir home;
        {
            WindowRig rig(smallBoard(), {}, home.path());
            rig.chooseFromMenu("Review Last Game");
            QVERIFY(comesToShow(rig, "no game to review yet"));
            winWithASlip(rig);
        }
        WindowRig rig({}, {}, home.path());
        rig.chooseFromMenu("Review Last Game");
        QVERIFY(spokenSplit(openedReview(rig)).endsWith("guesses: 7."));
    }

    void theReplayMarksSeenCardsInTheRowsThatWerePlayed() {
        WindowRig rig(smallBoard());
        winWithASlip(rig);
        Record record = rig.play().record();
        record.shownRows = 4;
        SolverCache solvers;
        const auto story =
            ReviewStory::of(record, reviewOf(record, solvers), CardNames::playingCard);
        QVERIFY(story.moments.at(2).seen.empty());
        QCOMPARE(story.moments.at(3).seen,
                 (std::vector{record.flips[0].place, record.flips[1].place}));
        QCOMPARE(story.moments.at(3).table.grid.rows(), 4);
    }

    void theReviewOfANarrowWindowStaysOnTheScreen() {
        WindowRig rig(smallBoard(2));
        const QRect screen = rig.window().screen()->availableGeometry();
        rig.window().setGeometry(screen.right() - 370, 50, 360, 500);
        rig.win();
        rig.chooseFromMenu("Review Last Game");
        QVERIFY(screen.contains(openedReview(rig).frameGeometry()));
    }

    void anEarlierGameIsReviewedWithAWord() {
        const QTemporaryDir home;
        for (const bool isSameRun : {true, false}) {
            WindowRig rig(smallBoard(2), {}, home.path());
            if (isSameRun) {
                rig.win();
                rig.window().driver().start({.pairs = 2, .players = {{}, {Level::Easy}}});
                rig.win();
            }
            rig.chooseFromMenu("Review Last Game");
            openedReview(rig);
            QVERIFY(rig.showsText("Your last game has no review"));
        }
    }

    void statisticsSpeakTheCurrentRow() {
        WindowRig rig(smallBoard(2, 11));
        rig.win();
        rig.window().driver().start(smallBoard(2, 22));
        rig.win();
        const QSignalSpy speech(rig.window().findChild<Announcer*>(), &Announcer::announced);
        rig.chooseFromMenu("Statistics…");
        auto* games = rig.window().findChild<QTreeWidget*>();
        QVERIFY(
            waitFor([&] { return games->topLevelItemCount() == 2 && games->isActiveWindow(); }));
        games->setFocus();
        QVERIFY(comesToSay(speech, "Deal 22, Guesses 2"));
    }

    void statisticsChartMistakesAndOpenAReview() {
        WindowRig rig(smallBoard());
        winWithASlip(rig);
        SolverCache solvers;
        const double mistakes = reviewOf(rig.play().record(), solvers).mistakes;
        rig.chooseFromMenu("Statistics…");
        auto* measure = rig.control<QComboBox>("Chart:");
        QVERIFY(waitFor([&] { return measure->isEnabled(); }));
        measure->setCurrentText("Mistakes per game");
        const auto* chart = rig.window().findChild<LineChart*>();
        QTRY_COMPARE(chart->accessibleDescription(),
                     "One game so far, with " + chartNumber(mistakes) + '.');
        measure->setCurrentText("Guesses per game");
        QCOMPARE(chart->accessibleDescription(), "One game so far, with 7.");

        rig.window().findChild<ResultPanel*>()->hide(); // It has a Review button too.
        rig.clickButton("Review");
        QVERIFY(openedReview(rig).windowTitle().endsWith("deal 1"));
    }

    void theFiguresAddUpAsTheyAreShown() {
        // Rounded one by one, these would be 5.4 + 1.4 + 0.1.
        const Record record = Play(smallBoard()).record();
        const Review review{.guesses = 7, .par = 5.44, .mistakes = 1.44, .luck = -0.12};
        const FaceNamer nameOf = CardNames::playingCard;
        QStringList lines;
        for (const SplitLine& line : ReviewStory::of(record, review, nameOf).split) {
            lines.append(line.name + ' ' + line.figure);
        }
        QCOMPARE(lines.join(", "), "Par 5.4, Mistakes + 1.4, Bad luck + 0.2, Your guesses 7");
    }

    void takingAPairTooEarlyIsNotCalledForgetting() {
        const Setup setup{.pairs = 8};
        Play play(setup);
        std::map<int, std::vector<Place>> byRank;
        for (Place place = 0; place < play.table().grid.places(); ++place) {
            byRank[play.record().deal.cards[place].key].push_back(place);
        }
        std::vector<std::vector<Place>> ranks;
        ranks.reserve(byRank.size());
        for (const auto& [key, places] : byRank) {
            ranks.push_back(places);
        }
        Time now{};
        const auto guess = [&](Place first, Place second) {
            play.flip(first, now);
            play.flip(second, now);
            play.advance(now += 3s);
        };
        guess(ranks[0][0], ranks[1][0]);
        guess(ranks[2][0], ranks[0][1]);
        for (const auto& places : ranks) {
            if (places == ranks[1]) {
                guess(ranks[3][0], places[1]);
            }
            guess(places[1], places[0]);
            guess(places[2], places[3]);
        }

        SolverCache solvers;
        const auto story = ReviewStory::of(play.record(), reviewOf(play.record(), solvers),
                                           [](Face) { return std::string("photo"); });
        const Moment& slip = story.moments.at(story.slipFrom(0, 1).value());
        QVERIFY(slip.heading.startsWith("Guess 3 of 11"));
        QVERIFY(slip.heading.endsWith("a finer point"));
        QVERIFY(slip.sentence.contains("the photo"));
        QVERIFY(std::ranges::count(story.course.points, ChartMark::Diamond,
                                   &std::pair<double, ChartMark>::second) > 1);
        QCOMPARE(std::ranges::count(story.moments, true, &Moment::isLesson), 1);
        for (const Moment& moment : story.moments) {
            QVERIFY(!moment.sentence.contains("This slip"));
            QCOMPARE(moment.sentence.contains("Perfect play"), &moment == &slip);
        }
        QVERIFY(story.split.at(1).meaning.startsWith("You forgot nothing."));
    }
};

const bool coachingTest = addWindowTest<CoachingTest>("coaching");

#include "coaching_test.moc"
