#include "announcer.h"
#include "deck_import.h"
#include "deck_rig.h"
#include "editor_dialog.h"
#include "library_dialog.h"
#include "live_preferences.h"
#include "new_game_dialog.h"
#include "pair_table.h"
#include "review_dialog.h"
#include "window_tests.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSignalSpy>
#include <QSpinBox>
#include <QWindow>

using namespace cardmatch;

namespace {

constexpr const char* markedUpTitle = "<b> salt & pepper [*]";

LibraryDialog& openLibrary(DeckRig& rig) {
    rig.press(Qt::Key_B, Qt::ControlModifier);
    return rig.dialog<LibraryDialog>();
}

Place placeOfFace(const Record& record, Face face) {
    return static_cast<Place>(std::ranges::find(record.deal.cards, face, &Card::face) -
                              record.deal.cards.begin());
}

/// Forgets the first pair of the board, and then wins.
void winWithOneSlip(DeckRig& rig) {
    const Record record = rig.play().record();
    for (const auto& [first, second] : {std::pair(0, 2), std::pair(1, 4)}) {
        rig.click(Guess{placeOfFace(record, first), placeOfFace(record, second)});
        rig.pass(5s);
    }
    rig.win();
    rig.pass(1s);
}

} // namespace

class PlayingDecksTest : public QObject {
    Q_OBJECT

private slots:
    void animalsAreTwoClicksAway() {
        const DeckHome home;
        DeckRig rig(home, {.players = {{}, {}}});
        rig.clickInDecksMenu("Animals");
        rig.waitForDeck("Animals");
        QCOMPARE(rig.countState("face down"), 24);
        QCOMPARE(rig.play().setup().players.size(), 2U);
    }

    void newGameOffersDecksAtTheirSizes() {
        const DeckHome home;
        home.keepWords("Words", 70);
        DeckRig rig(home);
        rig.press(Qt::Key_G, Qt::ControlModifier);
        auto* pairs = rig.control<QSpinBox>("Exact pairs:");
        rig.clickButton("Animals");
        QCOMPARE(std::pair(pairs->value(), pairs->maximum()), std::pair(12, 18));
        rig.clickButton("Words");
        QCOMPARE(std::pair(pairs->minimum(), pairs->maximum()), std::pair(2, 52));
        pairs->setValue(5);
        rig.retype("Deal number:", "77");
        DeckRig::clickIn(rig.dialog<NewGameDialog>(), "Play");
        QCOMPARE(rig.play().record().pairs, dealDeck(home.kept("Words"), 77, 5).pairs);
    }

    void aTitleIsShownAsTyped() {
        const DeckHome home;
        home.keepWords(markedUpTitle, 12);
        DeckRig rig(home);
        rig.clickInDecksMenu("<b> salt && pepper [*]");
        rig.waitForDeck(markedUpTitle);
        QCOMPARE(rig.window().windowHandle()->title(), markedUpTitle);

        QSignalSpy spoken(rig.window().findChild<Announcer*>(), &Announcer::announced);
        LibraryDialog& library = openLibrary(rig);
        QCOMPARE(rig.rows(library).first(), markedUpTitle);
        DeckRig::clickIn(library, "Delete…");
        auto& question = rig.dialog<QMessageBox>();
        QCOMPARE(question.textFormat(), Qt::PlainText);
        QVERIFY(question.text().contains(markedUpTitle));
        DeckRig::clickIn(question, "Delete");
        QTRY_VERIFY(!spoken.isEmpty() && spoken.last().first().toString().contains(
                                             QString("Deleted “") + markedUpTitle));
        QVERIFY(home.keptTitles().isEmpty());
        QVERIFY(!rig.play().setup().source.deck());
    }

    void deletingCanBeCalledOff() {
        const DeckHome home;
        home.keepWords("Words", 3);
        DeckRig rig(home);
        LibraryDialog& library = openLibrary(rig);
        DeckRig::clickIn(library, "Delete…");
        QTest::keyClick(&rig.dialog<QMessageBox>(), Qt::Key_Return);
        DeckRig::clickIn(library, "Play");
        rig.waitForDeck("Words");
        QCOMPARE(home.keptTitles(), QStringList{"Words"});
    }

    void renamingAndEditingReachTheGameInPlay() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("Words", 4))});
        LibraryDialog& library = openLibrary(rig);
        DeckRig::clickIn(library, "Edit…");
        const QPointer renamer = &rig.dialog<EditorDialog>();
        rig.retype("Title:", "Week 1");
        DeckRig::clickIn(*renamer, "Keep");
        QTRY_VERIFY(!renamer);
        QTRY_COMPARE(rig.window().windowTitle(), "Week 1, 4 pairs");

        DeckRig::clickIn(library, "Edit…");
        auto& preview = rig.dialog<EditorDialog>();
        DeckRig::table(preview).selectRow(0);
        QTest::keyClick(&DeckRig::table(preview), Qt::Key_Delete);
        DeckRig::clickIn(preview, "Keep");
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Replace");
        QTRY_COMPARE(rig.play().setup().source.mostPairs(), 3);
        QCOMPARE(home.keptTitles(), QStringList{"Week 1"});
        rig.chooseFromMenu("Restart This Deal");
        QCOMPARE(rig.countState("face down"), 8);
        rig.chooseFromMenu("Reset");
        QCOMPARE(rig.countState("face down"), 6);
    }

    void editingAShippedDeckMakesACopy() {
        const DeckHome home;
        DeckRig rig(home);
        DeckRig::clickIn(openLibrary(rig), "Edit…");
        auto& preview = rig.dialog<EditorDialog>();
        QTest::keyClick(rig.control<QComboBox>("Pair with:"), Qt::Key_Down);
        DeckRig::clickIn(preview, "Keep and Play");
        rig.waitForText("Your copy is called “Animals (2)”");
        QVERIFY(!home.kept("Animals (2)").pairs.front().second.hasPicture());
    }

    void anExportedDeckOpensElsewhere() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 4);
        const QString file = home.path() + "/words.cmdeck";
        {
            DeckRig rig(home);
            DeckRig::clickIn(openLibrary(rig), "Export…");
            auto* name = rig.dialog<QFileDialog>().findChild<QLineEdit*>();
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
            rig.waitForText("Saved " + file);
        }
        const DeckHome elsewhere;
        DeckRig rig(elsewhere);
        DeckRig::clickIn(rig.preview(file), "Keep and Play");
        rig.waitForDeck("Words");
        QCOMPARE(elsewhere.kept("Words"), deck);
    }

    void theLibraryPrintsADeckThatIsNotInPlay() {
        const DeckHome home;
        DeckRig rig(home);
        DeckRig::clickIn(openLibrary(rig), "Print…");
        QCOMPARE(rig.dialogTitled("Print:").windowTitle(), "Print: Animals");
        QVERIFY(!rig.play().setup().source.deck());
    }

    void aContinuedGameGetsItsWholeDeckBack() {
        const DeckHome home;
        {
            DeckRig rig(home, {.source = SharedDeck(home.keepWords("Words", 40)), .pairs = 3});
            rig.click(rig.findMatch());
        }
        DeckRig rig(home, {}, true);
        QCOMPARE(rig.play().table().matches, 1);
        QTRY_COMPARE(rig.play().setup().source.mostPairs(), 40);
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(rig.play().record().pairs,
                 dealDeck(home.kept("Words"), rig.play().setup().dealNumber, 3).pairs);
    }

    void aDeckFromTheCommandLineCanBeKept() {
        const DeckHome home;
        const QString path = home.write("pets.csv", "dog,perro\ncat,\ncow,vaca\n");
        const Import found = importDeck(QStringList{path}, {}, {}).value();
        DeckRig rig(home, {.source = SharedDeck(found.deck())});
        rig.window().adoptImport(found, path);
        QVERIFY(rig.showsText("“pets” is not in your library yet. 1 thing"));
        rig.click(rig.findMatch());
        rig.clickButton("Look and Keep…");
        DeckRig::clickIn(rig.dialog<EditorDialog>(), "Keep");
        QTRY_COMPARE(home.keptTitles(), QStringList{"pets"});
        QCOMPARE(rig.play().table().matches, 1);

        DeckRig again(home, {.source = SharedDeck(found.deck())});
        again.window().adoptImport(found, path);
        QVERIFY(!again.showsText("not in your library"));
        QVERIFY(again.showsText("did not become a pair"));
    }

    void correctionsReachADeckFromTheCommandLine() {
        const DeckHome home;
        const QString path = home.write("pets.csv", "dgo,perro\ncow,vaca\n");
        const Import found = importDeck(QStringList{path}, {}, {}).value();
        DeckRig rig(home, {.source = SharedDeck(found.deck())});
        rig.window().adoptImport(found, path);
        rig.clickInDecksMenu("&Edit This Deck…");
        auto& preview = rig.dialog<EditorDialog>();
        DeckRig::type(preview, "dog");
        DeckRig::clickIn(preview, "Keep");
        QTRY_COMPARE(rig.play().setup().source.deck()->whole().pairs.front().first.text, "dog");
        QVERIFY(!rig.showsText("not in your library"));
    }

    void newGameDoesNotDealADeckThatWasDeletedMeanwhile() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 4);
        DeckShelf shelf(DeckFolders::under(home.path()));
        QWidget window;
        const Choices choices;
        LivePreferences preferences({});
        const NewGameDialog dialog({.source = SharedDeck(deck)}, choices, {}, shelf, preferences,
                                   &window);
        const auto* pairs = dialog.findChild<QSpinBox*>();
        QVERIFY(pairs->isEnabled());
        shelf.remove({.id = deck.id}, {});
        QTRY_VERIFY(!pairs->isEnabled());
    }

    void changesThatWaitAreStillMadeAtTheEnd() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 4);
        {
            DeckShelf shelf(DeckFolders::under(home.path()));
            for (const char* title : {"One", "Two", "Three"}) {
                Deck renamed = deck;
                renamed.title = title;
                shelf.keep(renamed, {}, deck, {});
            }
        }
        QCOMPARE(home.keptTitles(), QStringList{"Three"});
    }

    void troubleIsListedAndCanBePracticed() {
        const DeckHome home;
        const SharedDeck deck(home.keepWords("Words", 20));
        for (const std::size_t players : {1, 2}) {
            DeckRig rig(home,
                        {.source = deck, .pairs = 5, .players = std::vector<Player>(players)});
            const Pair forgotten = rig.play().record().pairs.front();
            winWithOneSlip(rig);
            QVERIFY(rig.showsText(QString::fromStdString("look:\n" + forgotten.first.text +
                                                         "\u00A0→\u00A0" + forgotten.second.text)));
            rig.clickButton("Practice These");
            QCOMPARE(rig.countState("face down"), 4);
            QCOMPARE(std::ranges::count(rig.play().record().pairs, forgotten), 1);
            rig.pass(1s);
            rig.win();
            QVERIFY(!rig.showsText("another look"));
            rig.chooseFromMenu("Reset");
            QCOMPARE(rig.countState("face down"), 10);
        }
    }

    void statisticsAndTheReviewKnowTheDeck() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("Words", 12))});
        winWithOneSlip(rig);
        rig.chooseFromMenu("Review Last Game");
        rig.dialogTitled("Review:").close();
        rig.chooseFromMenu("Statistics…");
        QTRY_VERIFY(rig.dialogTitled("Statistics")
                        .findChild<QComboBox*>()
                        ->currentText()
                        .contains("Words"));
    }

    void aTitleThatLooksLikePlaceholdersStaysAsItIs() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("%1 %2 %n", 12)), .dealNumber = 7});
        winWithOneSlip(rig);
        rig.chooseFromMenu("Review Last Game");
        QCOMPARE(rig.dialogTitled("Review:").windowTitle(), "Review: %1 %2 %n, deal 7");
    }

    void aTitleThatLooksLikeTheMarkOfChangesStaysAsItIs() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("a[*]b", 12))});
        winWithOneSlip(rig);
        rig.chooseFromMenu("Review Last Game");
        QVERIFY(rig.window().windowHandle()->title().contains("a[*]b"));
        QVERIFY(rig.dialogTitled("Review:").windowHandle()->title().contains("a[*]b"));
    }
};

const bool playingDecksTest = addWindowTest<PlayingDecksTest>("playing_decks");

#include "playing_decks_test.moc"
