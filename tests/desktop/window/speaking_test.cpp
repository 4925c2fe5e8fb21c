#include "announcer.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

using namespace cardmatch;

namespace {

/// Hears what the window announces from now on.
class Listener {
public:
    explicit Listener(QWidget& window) {
        QCoreApplication::processEvents();
        spy_.emplace(window.findChild<Announcer*>(), &Announcer::announced);
    }

    QStringList heard() {
        QCoreApplication::processEvents();
        QStringList texts;
        while (!spy_->isEmpty()) {
            texts.append(spy_->takeFirst().first().toString());
        }
        return texts;
    }

private:
    std::optional<QSignalSpy> spy_;
};

} // namespace

class SpeakingTest : public QObject {
    Q_OBJECT

private slots:
    void textsWaitForTheWindowAndAreJoined() {
        QWidget window;
        auto* announcer = new Announcer(&window);
        Listener listener(window);
        announcer->say("One.");
        announcer->say("");
        announcer->say("Two.");
        QCOMPARE(listener.heard(), QStringList());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QCOMPARE(listener.heard(), QStringList{"One. Two."});
    }

    void aLaterOpeningLeavesTheNoticesWaiting() {
        QWidget window;
        auto* announcer = new Announcer(&window);
        Listener listener(window);
        announcer->sayOpening("New deal.");
        announcer->say("A notice.");
        announcer->sayOpening("New round.");
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QCOMPARE(listener.heard(), QStringList{"New round. A notice."});
    }

    void aMissIsToldAndCanBeRepeatedAfterItTurnsBack() {
        WindowRig rig;
        Listener listener(rig.window());
        const Guess miss = rig.findMiss();
        rig.click(miss.first);
        const QString first = rig.state(miss.first);
        QCOMPARE(listener.heard(), QStringList{first + '.'});
        rig.click(miss.second);
        const QString second = rig.state(miss.second);
        QCOMPARE(listener.heard(), QStringList{second + ". No match."});
        rig.pass(3000ms);
        QCOMPARE(listener.heard(), QStringList{"Turned back."});

        rig.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(listener.heard(), QStringList{"Row 1, column 1, " + first + ". Row 1, column 2, " +
                                               second + ". No match."});
        rig.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(listener.heard(),
                 QStringList{"Guesses made: 1. Matches made: 0. Pairs left: 26."});
        rig.press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(listener.heard(), QStringList{"Row 1. Columns 1 to 13, face down."});
    }

    void aNewDealForgetsTheLastGuess() {
        WindowRig rig;
        rig.click(rig.findMiss());
        Listener listener(rig.window());
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(listener.heard(), QStringList{"New deal. 52 cards in 4 rows. Classic. Find two "
                                               "cards of the same rank. You have an "
                                               "unfinished game: Classic, after guess 1."});
        rig.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(listener.heard(), QStringList{"There is no guess to repeat."});
    }

    void aGameThatIsContinuedAtTheStartIsNotCalledNew() {
        WindowRig earlier;
        earlier.click(earlier.findMiss());
        const QTemporaryDir home;
        Storage storage(Folders::under(home.path()));
        MainWindow window({}, {}, storage);
        Listener listener(window);
        window.driver().resume({.id = "saved", .record = earlier.play().record()});
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QVERIFY(listener.heard().join(' ').startsWith("The game goes on."));
    }

    void aLongAnswerIsWrittenInFull() {
        Setup setup;
        setup.players.assign(4, {.name = "Wilhelmina Maximiliane"});
        WindowRig rig(setup);
        rig.window().resize(800, 480);
        rig.press(Qt::Key_K, Qt::ControlModifier);
        const QPointer bubble = rig.window().findChild<QLabel*>("bubble");
        QVERIFY(bubble && bubble->isVisible() && bubble->text().contains("Pairs left: 26."));
        QVERIFY(rig.board().rect().contains(bubble->geometry()));
        rig.click(0);
        QVERIFY(!bubble);
    }

    void aGuessThatWasLeftHalfMadeIsTold() {
        WindowRig rig;
        rig.click(3);
        const Record record = rig.play().record();
        Listener listener(rig.window());
        rig.window().driver().resume({.id = "saved", .record = record});
        QVERIFY(listener.heard().join(' ').endsWith("Row 1, column 4, " + rig.state(3) +
                                                    ". Pick a second card."));
    }

    void theFirstLookIsToldFromStartToEnd() {
        WindowRig rig({}, {.firstLook = 5000ms});
        Listener listener(rig.window());
        rig.window().driver().restart();
        QVERIFY(listener.heard().join(' ').endsWith("All cards are face up for a first look."));
        rig.pass(5000ms);
        QCOMPARE(listener.heard(), QStringList{"All cards are face down. Pick a card."});
    }

    void aComboBoxTellsItsChoice() {
        WindowRig rig;
        auto* box = new QComboBox(&rig.window());
        box->addItems({"Light", "Dark"});
        box->setCurrentIndex(1);
        box->show();
        box->setFocus();
        QCOMPARE(box->accessibleDescription(), "Dark.");
        Listener listener(rig.window());
        rig.press(Qt::Key_Up);
        QCOMPARE(listener.heard(), QStringList{"Light"});
    }

    void aTextFieldIsToldWhenTheFocusReachesIt() {
        WindowRig rig;
        auto* field = new QLineEdit("Ann", &rig.window());
        field->setAccessibleName("Name:");
        field->show();
        Listener listener(rig.window());
        field->setFocus(Qt::TabFocusReason);
        QCOMPARE(listener.heard(), QStringList{"Name: Ann"});
    }

    void theWinFollowsTheLastMatch() {
        WindowRig rig({.pairs = 2});
        Listener listener(rig.window());
        rig.win();
        QVERIFY(listener.heard().join(' ').contains(
            ". Match. You won! You found all 2 pairs in 2 guesses."));
    }
};

const bool speakingTest = addWindowTest<SpeakingTest>("speaking");

#include "speaking_test.moc"
