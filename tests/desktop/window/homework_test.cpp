#include "class_dialog.h"
#include "deck_rig.h"
#include "handed_in.h"
#include "share_dialog.h"
#include "window_tests.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>
#include <QTableView>

using namespace cardmatch;

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void dropsAndPastesFillOneTable() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 5);
        const auto result = [&](int missed, const std::string& name) {
            return handedIn(resultText(resultMissing(missed, name, deck, name)));
        };
        DeckRig rig(home);
        QGuiApplication::clipboard()->setText(result(1, "ann"));
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.waitForText("Pupils: 1. Skipped: 0.");
        auto& dialog = rig.dialog<ClassDialog>();
        QVERIFY(DeckRig::drop(rig.window(), home.write("ben.cmresult", result(2, "ben"))));
        const QString message = home.write("cy.txt", result(2, "cy"));
        QVERIFY(DeckRig::drop(dialog, message));
        rig.window().openFiles({home.write("cut.cmresult", result(0, "di").left(70))});
        rig.waitForText("Pupils: 3. Skipped: 1.");
        QVERIFY(dialog.findChild<QListWidget*>()->item(0)->text().contains("cut.cmresult"));
        const QAbstractItemModel* model = dialog.findChild<QTableView*>()->model();
        QCOMPARE(model->index(0, 0).data().toString(), "2 / 3");
        QCOMPARE(model->index(0, 2).data(Qt::AccessibleTextRole).toString(),
                 "ben, a2 – b2: Missed, 0 right, 1 wrong");

        DeckRig::clickIn(dialog, "Export as CSV…");
        auto* name = rig.dialog<QFileDialog>().findChild<QLineEdit*>();
        emit rig.dialog<QFileDialog>().fileSelected(message);
        rig.waitForText("among the input");
        const QString csv = home.path() + "/class.csv";
        name->setText(csv);
        QTest::keyClick(name, Qt::Key_Return);
        rig.waitForText("Saved " + csv);
        QVERIFY(QFileInfo(csv).size() > 0);

        DeckRig::clickIn(dialog, "Make a Deck of the Hardest Words");
        rig.waitForDeck("Words, hardest words");
        QVERIFY(home.kept("Words, hardest words").pairs ==
                std::vector({deck.pairs[2], deck.pairs[1]}));
        QVERIFY(!dialog.isVisible());
        rig.chooseFromMenu("Class Results…");
        QVERIFY(dialog.isVisible());
        QCOMPARE(model->index(0, 0).data().toString(), "2 / 3");
    }

    void aHardWordOutlastsAPictureThatIsNotHere() {
        const DeckHome home;
        Deck deck = home.keepWords("Words", 3);
        deck.pairs[1].first.kind = Side::Kind::PictureAndText;
        deck.pairs[1].first.picture = "gone.png";
        DeckRig rig(home);
        rig.window().openFiles(
            {home.write("a.cmresult", handedIn(resultText(resultMissing(1, "Ann", deck, "r"))))});
        rig.waitForText("Pupils: 1.");
        DeckRig::clickIn(rig.dialog<ClassDialog>(), "Make a Deck of the Hardest Words");
        rig.waitForDeck("Words, hardest words");
        const Pair kept = home.kept("Words, hardest words").pairs.at(0);
        QVERIFY(!kept.first.hasPicture());
        QCOMPARE(identityOf(kept), identityOf(deck.pairs[1]));
    }

    void tabReachesAllThatShiftTabDoes() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 3);
        DeckRig rig(home, {.source = SharedDeck(deck)});
        rig.window().openFiles(
            {home.write("a.cmresult", handedIn(resultText(resultMissing(1, "Ann", deck, "r"))))});
        rig.waitForText("Pupils: 1.");
        rig.dialog<ClassDialog>().close();
        for (const QString entry :
             {"Class Results…", "Progress…", "Set as Homework…", "Share as Web Page…", "Print…",
              "Statistics…", "Preferences…", "New Game…", "Add a Person…"}) {
            rig.chooseFromMenu(entry);
            auto& dialog = rig.dialog<QDialog>();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            const auto stops = [&](Qt::Key key) {
                QSet<QWidget*> reached;
                for (int press = 0; press < 40; ++press) {
                    QTest::keyClick(dialog.focusWidget(), key);
                    reached.insert(dialog.focusWidget());
                }
                return reached;
            };
            const QSet<QWidget*> backwards = stops(Qt::Key_Backtab);
            QVERIFY2(stops(Qt::Key_Tab) == backwards, qPrintable(entry));
            dialog.close();
        }
    }

    void theLearnMenuSetsTheDeckAsHomework() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("Words", 4))});
        rig.chooseFromMenu("Set as Homework…");
        for (const auto* choice : rig.dialog<ShareDialog>().findChildren<QRadioButton*>()) {
            QVERIFY(choice->isVisible());
            QCOMPARE(choice->isChecked(), choice->text() == "This deck as &homework");
        }
    }
};

const bool homeworkTest = addWindowTest<HomeworkTest>("homework");

#include "homework_test.moc"
