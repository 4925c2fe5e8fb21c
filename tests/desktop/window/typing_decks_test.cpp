#include "deck_rig.h"
#include "editor_dialog.h"
#include "library_dialog.h"
#include "pair_table.h"
#include "record_dialog.h"
#include "sides.h"
#include "text_side.h"
#include "window_tests.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDataStream>
#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QToolButton>

using namespace cardmatch;

namespace {

EditorDialog& activeEditor(DeckRig& rig) {
    auto& editor = rig.dialog<EditorDialog>();
    DeckRig::waitUntil([&] { return editor.isActiveWindow(); });
    return editor;
}

EditorDialog& newDeck(DeckRig& rig) {
    rig.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    return activeEditor(rig);
}

EditorDialog& editorFromLibrary(DeckRig& rig, const QString& button = "Edit…") {
    rig.press(Qt::Key_B, Qt::ControlModifier);
    DeckRig::clickIn(rig.dialog<LibraryDialog>(), button);
    return activeEditor(rig);
}

void pressIn(QWidget& editor, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(editor.windowHandle(), key, modifiers);
}

/// The editor may be gone before the keys come up.
void keepAndPlayByKey(QWidget& editor) {
    QWindow* game = editor.parentWidget()->windowHandle();
    QTest::keyPress(editor.windowHandle(), Qt::Key_Return, Qt::ControlModifier);
    QTest::keyRelease(game, Qt::Key_Return, Qt::ControlModifier);
}

void pasteIn(QWidget& editor, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    pressIn(editor, Qt::Key_V, Qt::ControlModifier);
}

QString spokenCell(QWidget& editor, int row, int side) {
    QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&DeckRig::table(editor));
    return table->tableInterface()->cellAt(row, side)->text(QAccessible::Name);
}

void dropOnCell(QWidget& editor, int row, int side, const QString& path) {
    const PairTable& table = DeckRig::table(editor);
    const DragPoint point = table.viewport()->mapTo(
        &editor, table.visualRect(table.model()->index(row, side)).center());
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(editor.windowHandle(), &enter);
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(editor.windowHandle(), &release);
}

/// A tenth of a second of one level.
QByteArray shortWave(char level) {
    constexpr quint32 bytes = 1600;
    QByteArray wave;
    QDataStream out(&wave, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << bytes + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << quint32{8000} << quint32{16'000} << quint16{2}
        << quint16{16};
    out.writeRawData("data", 4);
    out << bytes;
    return wave + QByteArray(bytes, level);
}

} // namespace

class TypingDecksTest : public QObject {
    Q_OBJECT

private slots:
    void aDeckIsTypedByKeyboardAlone() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& editor = newDeck(rig);
        QVERIFY(editor.minimumSizeHint().width() <= 780);
        DeckRig::type(editor, "dog\tperro\tcat\rgato\rice cream\thelado");
        keepAndPlayByKey(editor);
        rig.waitForDeck("My deck");
        QCOMPARE(home.kept("My deck").pairs,
                 (std::vector<Pair>{{textSide("dog"), textSide("perro")},
                                    {textSide("cat"), textSide("gato")},
                                    {textSide("ice cream"), textSide("helado")}}));
    }

    void typedWorkIsOfferedAfterAKillUntilItIsKept() {
        const DeckHome home;
        const QDir library(home.library().folders().library);
        {
            DeckRig rig(home);
            DeckRig::type(newDeck(rig), "dog\tperro\tcat\tgato\tcow"); // Its field stays open.
            DeckRig::waitUntil([&] {
                QFile file(library.filePath(library.entryList({"*.draft"}).value(0)));
                return file.open(QIODevice::ReadOnly) && file.readAll().contains("cow");
            });
            QVERIFY(!home.library().findAbandonedDraft()); // Its editor is still open.
        }
        DeckRig rig(home, {}, true);
        rig.waitForText("unfinished deck");
        rig.shownButton("Continue")->click();
        EditorDialog& editor = activeEditor(rig);
        QCOMPARE(rig.rows(editor), QStringList({"dog – perro", "cat – gato", "cow – "}));
        DeckRig::table(editor).goTo({2, 1});
        DeckRig::type(editor, "vaca");
        keepAndPlayByKey(editor);
        rig.waitForDeck("My deck");
        QCOMPARE(home.kept("My deck").pairs.size(), 3);
        DeckRig::waitUntil([&] { return library.entryList({"*.draft"}).isEmpty(); });
    }

    void typingThatIsCalledOffIsNotOfferedAfterAKill() {
        const DeckHome home;
        const QDir library(home.library().folders().library);
        const auto stored = [&] {
            QFile file(library.filePath(QDir(library.path()).entryList({"*.draft"}).value(0)));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        DeckRig rig(home);
        EditorDialog& editor = newDeck(rig);
        DeckRig::type(editor, "dog");
        QTRY_VERIFY(stored().contains("dog"));
        pressIn(editor, Qt::Key_Escape);
        QTRY_VERIFY(!stored().contains("dog"));
        QVERIFY(editor.isVisible() && rig.rows(editor).isEmpty());
    }

    void theFirstPhotoTakesACaptionAtOnce() {
        const DeckHome home;
        DeckRig rig(home);
        rig.preview(home.photos("family", 3));
        EditorDialog& editor = activeEditor(rig);
        DeckRig::type(editor, "Grandma\rRex\r");
        QCOMPARE(rig.rows(editor).first(2), QStringList({"Grandma – Grandma", "Rex – Rex"}));
        QVERIFY(editor.isVisible());
    }

    void tabLeavesAtEitherEndAndF6Anywhere() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& editor = newDeck(rig);
        PairTable& table = DeckRig::table(editor);
        DeckRig::type(editor, "a\tb\t\t");
        QVERIFY(table.hasFocus());
        QCOMPARE(spokenCell(editor, 0, 1), "b, second card of pair 1");
        QCOMPARE(spokenCell(editor, 1, 0), "Empty, first card of pair 2");
        pressIn(editor, Qt::Key_Tab);
        QVERIFY(!table.hasFocus());
        for (const Qt::Key key : {Qt::Key_Backtab, Qt::Key_F6}) {
            table.setFocus();
            table.goTo({});
            pressIn(editor, key);
            QVERIFY(!table.hasFocus());
        }
    }

    void everyChangeIsUndoneAndRedone() {
        const DeckHome home;
        DeckRig rig(home);
        const QPointer editor = &newDeck(rig);
        QList<QStringList> states{DeckRig::rows(*editor)};
        const auto expect = [&](const QStringList& rows) {
            states.append(rows);
            QCOMPARE(rig.rows(*editor), rows);
        };
        pasteIn(*editor, "a\tb\nc\td\n");
        expect({"a – b", "c – d"});
        pressIn(*editor, Qt::Key_Down, Qt::AltModifier);
        expect({"c – d", "a – b"});
        DeckRig::type(*editor, "x\t");
        expect({"c – d", "x – b"});
        pressIn(*editor, Qt::Key_Delete);
        expect({"c – d", "x – "});
        pressIn(*editor, Qt::Key_I, Qt::ControlModifier);
        expect({"c – d", " – ", "x – "});
        pressIn(*editor, Qt::Key_Minus, Qt::ControlModifier);
        expect({"c – d", "x – "});
        for (qsizetype step = states.size() - 2; step >= 0; --step) {
            pressIn(*editor, Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(rig.rows(*editor), states[step]);
        }
        for (const QStringList& state : states.mid(1)) {
            DeckRig::clickIn(*editor, "Redo");
            QCOMPARE(rig.rows(*editor), state);
        }
    }

    void aTitleIsUndoneInOneStep() {
        const DeckHome home;
        DeckRig rig(home);
        const QPointer editor = &newDeck(rig);
        rig.retype("Title:", "Week 1");
        DeckRig::clickIn(*editor, "Undo");
        QCOMPARE(rig.control<QLineEdit>("Title:")->text(), "");
        DeckRig::clickIn(*editor, "Cancel");
        QTRY_VERIFY(!editor);
    }

    void linesPastedWhileTypingFillTheColumn() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& editor = newDeck(rig);
        DeckRig::type(editor, "ice ");
        pasteIn(editor, "cream");
        DeckRig::type(editor, "\tx");
        pasteIn(editor, "helado\nperro");
        QCOMPARE(rig.rows(editor), QStringList({"ice cream – helado", " – perro"}));
    }

    void aHalfFilledRowIsNotDroppedInSilence() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& editor = newDeck(rig);
        DeckRig::type(editor, "a\tb\tc\t\td\te");
        DeckRig::clickIn(editor, "Keep");
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Cancel");
        QCOMPARE(rig.table(editor).currentIndex(), rig.table(editor).model()->index(1, 1));
        DeckRig::clickIn(editor, "Keep and Play");
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Leave Out");
        rig.waitForDeck("My deck");
        QCOMPARE(home.kept("My deck").pairs.size(), 2U);
    }

    void typingHasALimitThatSparesWhatIsStored() {
        const DeckHome home;
        const QString tooLong(longestCardText + 500, 'x');
        home.library().keep(
            {.id = "long",
             .title = "Long",
             .pairs = {{textSide(tooLong), textSide("b")}, {textSide("c"), textSide("d")}}});
        DeckRig rig(home);
        const QPointer editor = &editorFromLibrary(rig);
        pressIn(*editor, Qt::Key_F2);
        DeckRig::type(*editor, "\ty");
        pasteIn(*editor, tooLong);
        QVERIFY(rig.showsText("A card holds at most"));
        DeckRig::clickIn(*editor, "Keep");
        QTRY_VERIFY(!editor);
        QCOMPARE(home.kept("Long").pairs[0].first, textSide(tooLong));
        QCOMPARE(std::ssize(home.kept("Long").pairs[0].second.text), longestCardText);
    }

    void aSideMixesTextPictureAndSound() {
        const DeckHome home;
        const QString photo = home.photos("one", 1) + "/photo 1.png";
        DeckRig rig(home);
        EditorDialog& editor = newDeck(rig);
        DeckRig::type(editor, "dog\tperro\t\tgato\t");
        dropOnCell(editor, 0, 0, photo);
        QTRY_COMPARE(spokenCell(editor, 0, 0), "dog, picture, first card of pair 1");
        dropOnCell(editor, 0, 0, home.write("bark.wav", shortWave(1)));
        QTRY_COMPARE(spokenCell(editor, 0, 0), "dog, picture, sound, first card of pair 1");
        dropOnCell(editor, 0, 1, home.write("broken.wav", "not a sound"));
        rig.waitForText("broken.wav");

        dropOnCell(editor, 1, 0, photo);
        QTRY_COMPARE(spokenCell(editor, 1, 0),
                     "photo 1 (not shown), picture, first card of pair 2");
        DeckRig::clickIn(editor, "Show the text on the card");
        QCOMPARE(spokenCell(editor, 1, 0), "photo 1, picture, first card of pair 2");
        DeckRig::clickIn(editor, "Undo");
        DeckRig::clickIn(editor, "Remove Picture");
        DeckRig::clickIn(editor, "Record…");
        auto& recorder = rig.dialog<RecordDialog>();
        emit recorder.recorded(home.write("said.wav", shortWave(2)));
        recorder.reject();

        DeckRig::clickIn(editor, "Keep and Play");
        rig.waitForDeck("My deck");
        const Deck deck = home.kept("My deck");
        QCOMPARE(deck.pairs[0].first.kind, Side::Kind::PictureAndText);
        QCOMPARE(deck.pairs[1].first.kind, Side::Kind::Sound);
        QCOMPARE(soundsOf(deck.pairs).size(), 2);
    }

    void aColumnHasALanguageAndIsReadAloud() {
        const DeckHome home;
        home.keepWords("Words", 2);
        DeckRig rig(home);
        const QPointer editor = &editorFromLibrary(rig);
        const auto* heading = editor->findChildren<QToolButton*>().at(1);
        for (QAction* action : heading->menu()->actions()) {
            action->trigger();
        }
        auto* languages =
            rig.dialog<QInputDialog>().findChild<QListView*>({}, Qt::FindDirectChildrenOnly);
        languages->keyboardSearch("Spanish");
        DeckRig::clickIn(*languages->window(), "OK");
        DeckRig::clickIn(*editor, "Keep");
        QTRY_VERIFY(!editor);
        QCOMPARE(home.kept("Words").voices, (Voices{Voice(), Voice{"es", true}}));
    }

    void storedPairsAreNotDroppedWithoutAsking() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 6);
        DeckRig rig(home);
        EditorDialog& editor = editorFromLibrary(rig);
        pressIn(editor, Qt::Key_Minus, Qt::ControlModifier);
        rig.retype("Title:", "Fewer");
        DeckRig::clickIn(editor, "Keep and Play");
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Keep as New Deck");
        rig.waitForDeck("Fewer");
        QCOMPARE(home.kept("Words"), deck);
        QCOMPARE(home.kept("Fewer").pairs.size(), 5U);
    }

    void aDeckIsDuplicated() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 3);
        DeckRig rig(home);
        rig.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(rig.dialog<LibraryDialog>().minimumSizeHint().height() <= 432);
        DeckRig::clickIn(rig.dialog<LibraryDialog>(), "Duplicate");
        QTRY_COMPARE(home.keptTitles(), QStringList({"Words", "Words (2)"}));
        QCOMPARE(home.kept("Words (2)").pairs, deck.pairs);
    }

    void shiftSelectsFromWhereEnterHasLed() {
        const DeckHome home;
        home.keepWords("Words", 9);
        DeckRig rig(home);
        EditorDialog& editor = editorFromLibrary(rig, "Edit…");
        pressIn(editor, Qt::Key_Down);
        DeckRig::type(editor, "\r\r\r");
        pressIn(editor, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(rig.table(editor).chosenRows(), std::vector({4, 5}));
    }

    void aPartIsPlayedAndTheDeckStays() {
        const DeckHome home;
        const Deck deck = home.keepWords("Words", 20);
        {
            DeckRig rig(home);
            EditorDialog& editor = editorFromLibrary(rig, "Play a Part…");
            pressIn(editor, Qt::Key_Down, Qt::ShiftModifier);
            pressIn(editor, Qt::Key_Down, Qt::ControlModifier);
            pressIn(editor, Qt::Key_Down, Qt::ControlModifier);
            pressIn(editor, Qt::Key_Space, Qt::ControlModifier);
            DeckRig::clickIn(editor, "Play Selected");
            rig.waitForDeck("Words (part)");
            rig.chooseFromMenu("Reset");
            QCOMPARE(rig.play().setup().source.deck()->whole().pairs,
                     std::vector({deck.pairs[0], deck.pairs[1], deck.pairs[3]}));
            rig.click(rig.findMatch());
        }
        QCOMPARE(home.keptTitles(), QStringList{"Words"});
        QCOMPARE(home.kept("Words"), deck);
        DeckRig rig(home, {}, true);
        QCOMPARE(rig.countState("face down"), 4);
        rig.chooseFromMenu("Edit This Deck…");
        QCOMPARE(rig.rows(rig.dialog<EditorDialog>()).size(), 20);
        rig.window().dealAsLastTime();
        QVERIFY(!rig.showsText("not in your library"));
    }

    void theEditorHasItsSizeBeforeItIsShown() {
        const DeckHome home;
        DeckRig rig(home);
        QGuiApplication::clipboard()->setText("a\tb\nc\td");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        auto& editor = *rig.window().findChild<EditorDialog*>();
        const QSize first = editor.size();
        QTRY_COMPARE(rig.rows(editor).size(), 2);
        QCOMPARE(editor.size(), first);
        QVERIFY(first.height() > 400);
    }
};

const bool typingDecksTest = addWindowTest<TypingDecksTest>("typing_decks");

#include "typing_decks_test.moc"
