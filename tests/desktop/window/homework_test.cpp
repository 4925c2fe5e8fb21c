#include "book_dialog.h"
#include "deck_rig.h"
#include "drop_target.h"
#include "handed_in.h"
#include "share_dialog.h"
#include "two_weeks.h"
#include "window_tests.h"

#include <QClipboard>
#include <QDateEdit>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace cardmatch;

class HomeworkTest : public QObject {
    Q_OBJECT

    static QString rowsIn(const QDialog& dialog) {
        const auto* table = dialog.findChild<QTreeWidget*>();
        QString text;
        for (int row = 0; row < table->topLevelItemCount(); ++row) {
            for (int column = 0; column < table->columnCount(); ++column) {
                text += table->topLevelItem(row)->text(column) + '|';
            }
            text.back() = '\n';
        }
        return text;
    }

    static void openRow(const QDialog& dialog, int row) {
        auto* table = dialog.findChild<QTreeWidget*>();
        table->setCurrentItem(table->topLevelItem(row));
        QTest::keyClick(table, Qt::Key_Return);
    }

    static QString textOf(const std::vector<Result>& results) {
        QString text;
        for (const Result& result : results) {
            text += handedIn(resultText(result));
        }
        return text;
    }

    static void saveTo(DeckRig& rig, const QString& path) {
        auto* name = rig.dialog<QFileDialog>().findChild<QLineEdit*>();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        DeckRig::waitUntil([&] { return QFileInfo::exists(path); });
    }

private slots:
    void aClassOfFiveDoesTwoHomeworks() {
        using namespace two_weeks;
        const DeckHome home;
        {
            DeckRig rig(home);
            rig.chooseFromMenu("Class Book…");
            auto& book = rig.dialog<BookDialog>();
            DeckRig::clickIn(book, "New Class…");
            book.findChild<QLineEdit*>()->setText("7A");
            book.findChild<QPlainTextEdit*>()->setPlainText(classList);
            DeckRig::clickIn(rig.dialog<QDialog>(), "Keep");
            book.set(unit("Unit 1", 0), january(15));
            QGuiApplication::clipboard()->setText(textOf(firstWeek()));
            book.add(clipboardSource().value());
            rig.waitForText("Missing: Cy.");
            QCOMPARE(rowsIn(book), beforeJoining);
            openRow(book, 2);
            DeckRig::clickIn(book, "Join…");
            DeckRig::clickIn(rig.dialog<QDialog>(), "Join");
            QCOMPARE(rowsIn(book), afterJoining);
        }
        DeckRig rig(home);
        QVERIFY(DeckRig::drop(rig.window(), home.write("mail.txt", textOf(secondWeek()).toUtf8())));
        rig.waitForText("Missing: Cy, Sam.");
        auto& book = rig.dialog<BookDialog>();
        QCOMPARE(rowsIn(book), secondTable);
        DeckRig::clickIn(book, "Back");
        DeckRig::clickIn(book, "Classes");
        openRow(book, 0);
        DeckRig::clickIn(book, "Export Marks");
        QFile csv(home.path() + "/marks.csv");
        saveTo(rig, csv.fileName());
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QCOMPARE(csv.readAll(), marks);
    }

    void dropsAndPastesFillOneTable() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 5);
        const auto result = [&](int missed, const std::string& name) {
            return handedIn(resultText(resultMissing(missed, name, deck, name)));
        };
        DeckRig rig(home);
        QGuiApplication::clipboard()->setText(result(1, "ann"));
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.waitForText("Handed in: 1 of 1.");
        auto& dialog = rig.dialog<BookDialog>();
        QVERIFY(DeckRig::drop(rig.window(), home.write("ben.cmresult", result(2, "ben"))));
        const QString message = home.write("cy.txt", result(2, "cy"));
        QVERIFY(DeckRig::drop(dialog, message));
        rig.waitForText("Handed in: 3 of 3.");
        rig.window().openFiles({home.write("cut.cmresult", result(0, "di").left(70))});
        const auto* news = dialog.findChild<QListWidget*>();
        const auto hasTold = [&](const char* text) {
            return !news->findItems(text, Qt::MatchContains).isEmpty();
        };
        DeckRig::waitUntil([&] { return hasTold("cut.cmresult: It is cut short"); });
        DeckRig::clickIn(dialog, "Hardest Words");
        QVERIFY(rowsIn(dialog).startsWith("a2 – b2|2 of 3|0|2\n"));

        DeckRig::clickIn(dialog, "Export as CSV");
        emit rig.dialog<QFileDialog>().fileSelected(message);
        QVERIFY(hasTold("among the input"));
        saveTo(rig, home.path() + "/class.csv");
        QVERIFY(QFileInfo(home.path() + "/class.csv").size() > 0);

        DeckRig::clickIn(dialog, "Make a Deck of the Hardest Words");
        rig.waitForDeck("Words, hardest words");
        QVERIFY(home.kept("Words, hardest words").pairs ==
                std::vector({deck.pairs[2], deck.pairs[1]}));
        QVERIFY(!dialog.isVisible());
        rig.chooseFromMenu("Class Book…");
        QVERIFY(dialog.isVisible());
        QVERIFY(rowsIn(dialog).startsWith("a2 – b2|2 of 3"));
    }

    void aHardWordOutlastsAPictureThatIsNotHere() {
        const DeckHome home;
        Deck deck = two_weeks::unit("Words", 0, 3);
        deck.pairs[1].first.kind = Side::Kind::PictureAndText;
        deck.pairs[1].first.picture = "gone.png";
        DeckRig rig(home);
        rig.window().openFiles(
            {home.write("a.cmresult", handedIn(resultText(resultMissing(1, "Ann", deck, "r"))))});
        rig.waitForText("Handed in: 1");
        DeckRig::clickIn(rig.dialog<BookDialog>(), "Hardest Words");
        DeckRig::clickIn(rig.dialog<BookDialog>(), "Make a Deck of the Hardest Words");
        rig.waitForDeck("Words, hardest words");
        const Pair kept = home.kept("Words, hardest words").pairs.at(0);
        QVERIFY(!kept.first.hasPicture());
        QCOMPARE(identityOf(kept), identityOf(deck.pairs[1]));
    }

    void decksAreJoinedForRevision() {
        const DeckHome home;
        home.library().keep(two_weeks::unit("Unit 1", 0));
        home.library().keep(two_weeks::unit("Unit 2", 4));
        DeckRig rig(home);
        rig.chooseFromMenu("Library…");
        auto* decks = rig.dialog<QDialog>().findChild<QListWidget*>();
        decks->clearSelection();
        for (const char* title : {"Unit 1", "Unit 2"}) {
            decks->findItems(title, Qt::MatchExactly).at(0)->setSelected(true);
        }
        DeckRig::clickIn(rig.dialog<QDialog>(), "Join");
        DeckRig::waitUntil([&] { return home.keptTitles().contains("Unit 1 + Unit 2"); });
        QVERIFY(home.kept("Unit 1 + Unit 2").pairs == two_weeks::unit("", 0, 10).pairs);
    }

    void tabReachesAllThatShiftTabDoes() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 3);
        DeckRig rig(home, {.source = SharedDeck(deck)});
        rig.window().openFiles(
            {home.write("a.cmresult", handedIn(resultText(resultMissing(1, "Ann", deck, "r"))))});
        rig.waitForText("Handed in: 1");
        rig.dialog<BookDialog>().close();
        for (const QString entry :
             {"Class Book…", "Progress…", "Set as Homework…", "Share as Web Page…", "Print…",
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
        if (!QFile::exists(builtInPageFolder)) {
            QSKIP("This build has no page to share.");
        }
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("Words", 4))});
        rig.chooseFromMenu("Set as Homework…");
        auto& dialog = rig.dialog<ShareDialog>();
        QCOMPARE(dialog.windowTitle(), "Set “Words” as Homework");
        const QDate due = QDate::currentDate().addDays(7);
        DeckRig::clickIn(dialog, "Due:");
        QCOMPARE(dialog.findChild<QDateEdit*>()->date(), due);
        DeckRig::clickIn(dialog, "Link…");
        rig.chooseFromMenu("Class Book…");
        QCOMPARE(rowsIn(rig.dialog<BookDialog>()),
                 "Words||" + due.toString(Qt::ISODate) + "|0 of 0\n");
    }
};

const bool homeworkTest = addWindowTest<HomeworkTest>("homework");

#include "homework_test.moc"
