#include "deck_rig.h"
#include "progress_dialog.h"
#include "window_tests.h"

#include <QTreeView>

using namespace cardmatch;

class LearningTest : public QObject {
    Q_OBJECT

    static void learn(DeckRig& rig) {
        rig.window().show();
        rig.chooseFromMenu("Learn This Deck");
        rig.storage().finishWork();
    }

    static void pickWord(DeckRig& rig, const QString& word) {
        Place place = 0;
        while (rig.state(place) != word) {
            ++place;
        }
        rig.click(place);
    }

    static void match(DeckRig& rig, int first, int last) {
        for (int number = first; number <= last; ++number) {
            pickWord(rig, QString("a%1").arg(number));
            pickWord(rig, QString("b%1").arg(number));
        }
        rig.pass(2s);
    }

private slots:
    void aRoundLeadsToTheNextOrToItsReward() {
        const DeckHome home;
        DeckRig rig(home, {SharedDeck(home.keepWords("Words", 30))});
        learn(rig);
        QCOMPARE(rig.countState("face down"), 0);
        QVERIFY(rig.showsText("0 of 30 known"));
        pickWord(rig, "a3");
        pickWord(rig, "b4");
        rig.pass(2s);
        match(rig, 0, 11);
        QVERIFY(rig.showsText("Round done"));
        QVERIFY(rig.showsText("10 of 30 known"));
        QVERIFY(!rig.shownButton("Review"));

        rig.clickButton("Play Concentration");
        QCOMPARE(rig.countState("face down"), 24);
        rig.pass(1s);
        rig.win();
        rig.pass(1s);
        QVERIFY(rig.showsText("You won"));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.countState("a3"), 1);
        QCOMPARE(rig.countState("a12"), 1);
        QCOMPARE(rig.countState("a4"), 0);
    }

    void progressBelongsToAPersonAndOutlastsTheWindow() {
        const DeckHome home;
        const Setup words{SharedDeck(home.keepWords("Words", 4))};
        {
            DeckRig rig(home, words);
            learn(rig);
            match(rig, 0, 1);
        }
        DeckRig rig(home, words);
        rig.chooseFromMenu("Progress…");
        const QAbstractItemModel* list =
            rig.dialog<ProgressDialog>().findChild<QTreeView*>()->model();
        QCOMPARE(list->index(0, 2).data().toString(), "Known, due in 2 days");
        QCOMPARE(list->index(3, 2).data().toString(), "Seen");
        QCOMPARE(list->index(0, 3).data(Qt::AccessibleTextRole).toString(), "Right 1");

        rig.storage().choosePerson(rig.storage().addPerson({.name = "Ann"}));
        rig.window().driver().start(words);
        learn(rig);
        QVERIFY(rig.showsText("0 of 4 known"));
    }

    void identicalPicturesAreNotLearned() {
        const DeckHome home;
        DeckRig rig(home, {SharedDeck(home.library().find("animals").value_or(Deck()))});
        rig.press(Qt::Key_T, Qt::ControlModifier);
        rig.storage().finishWork();
        QCOMPARE(rig.countState("face down"), 24);
        QVERIFY(!rig.showsText("two different sides"));
        rig.window().driver().play(classicRules());
        learn(rig);
        QVERIFY(rig.showsText("two different sides"));
    }
};

const bool learningTest = addWindowTest<LearningTest>("learning");

#include "learning_test.moc"
