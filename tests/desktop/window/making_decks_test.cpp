#include "deck_rig.h"
#include "drop_target.h"
#include "editor_dialog.h"
#include "pair_table.h"
#include "sides.h"
#include "text_side.h"
#include "window_tests.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTextEdit>
#include <QToolButton>

using namespace cardmatch;

namespace {

constexpr const char* petList = "pets\nEnglish,Spanish,French\ndog,perro,chien\ncat,gato,chat\n"
                                "fish,,\ncow,vaca,vache\n";

QString notesIn(const QWidget& dialog) {
    return dialog.findChild<QTextEdit*>()->toPlainText();
}

QPointer<EditorDialog> editedPreview(DeckRig& rig, const DeckHome& home) {
    EditorDialog& preview = rig.preview(home.write("pets.csv", petList));
    DeckRig::table(preview).setFocus();
    DeckRig::type(preview, "hound\t");
    return &preview;
}

} // namespace

class MakingDecksTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainStartReadsNoDeckAndMakesNoDialog() {
        const DeckHome home;
        home.keepWords("Words", 3);
        const QString damaged = home.write("home/data/decks/broken.json", "{");
        DeckRig rig(home);
        QCoreApplication::processEvents();
        QVERIFY(rig.window().findChildren<QDialog*>().isEmpty());
        QVERIFY(QFile::exists(damaged));
        rig.clickInDecksMenu("Words");
        rig.waitForText("broken.json");
    }

    void dropAndEnterStartAGame() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& preview = rig.preview(home.write("pets.csv", petList));
        QCOMPARE(rig.rows(preview), QStringList({"dog – perro", "cat – gato", "cow – vaca"}));
        QVERIFY(notesIn(preview).contains("line 5"));
        QVERIFY(!notesIn(preview).contains("--"));
        QTest::keyClick(preview.windowHandle(), Qt::Key_Return);
        rig.waitForDeck("pets");
        QCOMPARE(rig.countState("face down"), 6);
        QCOMPARE(home.keptTitles(), QStringList{"pets"});
    }

    void aCueShowsOnlyForWhatCanBeUsed() {
        const DeckHome home;
        DeckRig rig(home);
        QMimeData data;
        data.setText("dog - perro");
        QDragEnterEvent enter(DragPoint(200, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(rig.window().windowHandle(), &enter);
        QVERIFY(rig.showsText("Drop to make cards"));
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(rig.window().windowHandle(), &leave);
        QVERIFY(!rig.showsText("Drop to make cards"));
        data.setUrls({QUrl("https://example.invalid/list.csv")});
        QVERIFY(!rig.drop(rig.window(), data));
    }

    void theMenuOpensFilesAndFolders() {
        const DeckHome home;
        for (const auto& [modifiers, path] :
             {std::pair(Qt::KeyboardModifiers(Qt::ControlModifier), home.write("a.csv", petList)),
              std::pair(Qt::ControlModifier | Qt::ShiftModifier, home.photos("trip", 3))}) {
            DeckRig rig(home);
            rig.press(Qt::Key_O, modifiers);
            auto* name = rig.dialog<QFileDialog>().findChild<QLineEdit*>();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
            QTRY_COMPARE(rig.rows(rig.dialog<EditorDialog>()).size(), 3);
        }
    }

    void pastedCellsWinOverTheirPicture() {
        const DeckHome home;
        DeckRig rig(home);
        auto cells = std::make_unique<QMimeData>();
        cells->setText("<b>\tsalt & pepper\n007\t=1+1\n");
        cells->setImageData(QImage(home.photos("one", 1) + "/photo 1.png"));
        QGuiApplication::clipboard()->setMimeData(cells.release());
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(rig.rows(rig.dialog<EditorDialog>()),
                     QStringList({"<b> – salt & pepper", "007 – =1+1"}));
    }

    void aCopiedDocumentOffersItsTables() {
        const DeckHome home;
        DeckRig rig(home);
        auto copied = std::make_unique<QMimeData>();
        copied->setText("owl\nEule\ntit\nMeise\ngo\nwent\ngone\n");
        copied->setHtml("<table><tr><td>owl<td>Eule<tr><td>tit<td>Meise</table>"
                        "<table><tr><td>go<td>went<td>gone</table>");
        QGuiApplication::clipboard()->setMimeData(copied.release());
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(rig.rows(rig.dialog<EditorDialog>()),
                     QStringList({"owl – Eule", "tit – Meise"}));
        QCOMPARE(rig.control<QComboBox>("First card:")->currentText(), "Column 1: owl, tit");
        QTest::keyClick(rig.control<QComboBox>("Use sheet:"), Qt::Key_Down);
        QTRY_COMPARE(rig.rows(rig.dialog<EditorDialog>()), QStringList{"go – went"});
    }

    void aPictureFromChromiumIsTakenFromItsBytes() {
        const DeckHome home;
        QFile photo(home.photos("one", 1) + "/photo 1.png");
        QVERIFY(photo.open(QIODevice::ReadOnly));
        QMimeData dragged;
        dragged.setUrls({QUrl("https://example.invalid/photo.png")});
        QVERIFY(!importSourceOf(&dragged));
        dragged.setData("application/octet-stream;name=\"photo.png\"", photo.readAll());
        const std::optional<ImportSource> source = importSourceOf(&dragged);
        QVERIFY(source && std::holds_alternative<QImage>(*source));
    }

    void pastedPicturesAddUpToADeck() {
        const DeckHome home;
        DeckRig rig(home);
        const QString folder = home.photos("two", 2);
        QGuiApplication::clipboard()->setImage(QImage(folder + "/photo 1.png"));
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.waitForText("1 pair");
        auto& preview = rig.dialog<EditorDialog>();
        QVERIFY(QTest::qWaitForWindowActive(&preview));
        QTest::keyClick(preview.windowHandle(), Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(notesIn(preview).contains("already in this deck"));
        QVERIFY(rig.drop(preview, folder + "/photo 2.png"));
        QTRY_COMPARE(rig.rows(preview).size(), 2);
        DeckRig::clickIn(preview, "Keep and Play");
        rig.waitForDeck("My deck");
    }

    void photosTakeCaptionsAndOutliveTheirOriginals() {
        const DeckHome home;
        DeckRig rig(home);
        const QString folder = home.photos("family", 3);
        EditorDialog& preview = rig.preview(folder);
        QTest::keyClick(rig.control<QComboBox>("Pair with:"), Qt::Key_Down);
        DeckRig::table(preview).setFocus();
        DeckRig::type(preview, "Grandma\rUncle");
        DeckRig::clickIn(preview, "Keep and Play");
        rig.waitForDeck("family");
        QVERIFY(QDir(folder).removeRecursively());
        const Deck deck = home.kept("family");
        QCOMPARE(deck.pairs[0].first.text, "Grandma");
        QCOMPARE(deck.pairs[1].second, textSide("Uncle"));
        QVERIFY(!DeckFolders::under(home.path())
                     .findMedia(QString::fromStdString(deck.pairs[2].first.picture))
                     .isEmpty());
    }

    void correctionsOutlastAnotherReading() {
        const DeckHome home;
        DeckRig rig(home);
        const auto preview = editedPreview(rig, home);
        DeckRig::table(*preview).selectRow(2);
        QTest::keyClick(&DeckRig::table(*preview), Qt::Key_Delete);

        auto* second = rig.control<QComboBox>("Second card:");
        QTest::keyClick(second, Qt::Key_Down);
        QTRY_COMPARE(rig.rows(*preview).value(0), "dog – chien");
        QVERIFY(notesIn(*preview).contains("Your changes come back"));
        QVERIFY(second->currentText().startsWith("French"));
        QTest::keyClick(second, Qt::Key_Up);
        QTRY_COMPARE(rig.rows(*preview).value(0), "hound – perro");

        DeckRig::clickIn(*preview, "Keep");
        QTRY_VERIFY(!preview);
        QVERIFY(!rig.play().setup().source.deck());
        QCOMPARE(home.kept("pets").pairs.size(), 2U);
        QCOMPARE(home.kept("pets").pairs[0].first.text, "hound");
    }

    void separatorHeaderAndEncodingCanBeCorrected() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& preview = rig.preview(home.write("odd.txt", "aXb,c\ndXe,f\ngX\xc3\xa9,i\n"));
        auto* separator = rig.control<QComboBox>("Separator:");
        separator->setFocus();
        separator->lineEdit()->selectAll();
        QTest::keyClicks(separator, "X\r");
        QTRY_COMPARE(rig.rows(preview).value(0), "a – b,c");
        DeckRig::clickIn(preview, "The first row is a header");
        QTRY_COMPARE(rig.rows(preview), QStringList({"d – e,f", "g – é,i"}));
        auto* encoding = rig.control<QComboBox>("Encoding:");
        QCOMPARE(encoding->currentText(), "UTF-8: gXé");
        QVERIFY(encoding->findText("windows-1252: gXÃ©") >= 0);
        QTest::keyClicks(encoding, "windows-1252");
        QTRY_COMPARE(rig.rows(preview).value(1), "g – Ã©,i");
        QVERIFY(home.keptTitles().isEmpty());
    }

    void tabGoesThroughTheEditorInReadingOrder() {
        const DeckHome home;
        DeckRig rig(home);
        EditorDialog& editor = rig.preview(home.write("pets.csv", petList));
        QWidgetList stops;
        rig.control<QLineEdit>("Title:")->setFocus();
        while (!stops.contains(editor.focusWidget())) {
            stops.append(editor.focusWidget());
            const bool isTable = stops.last() == &DeckRig::table(editor);
            QTest::keyClick(editor.windowHandle(), isTable ? Qt::Key_F6 : Qt::Key_Tab);
        }
        QList<qsizetype> places;
        for (QWidget* stop :
             QWidgetList{editor.findChildren<QToolButton*>().at(1), &DeckRig::table(editor),
                         rig.shownButton("Record…"), rig.control<QComboBox>("First card:"),
                         rig.shownButton("The first row is a header"),
                         editor.findChild<QTextEdit*>(), rig.shownButton("Keep")}) {
            places.append(stops.indexOf(stop));
        }
        QVERIFY2(places.first() > 0 && std::ranges::is_sorted(places),
                 qPrintable(QDebug::toString(places)));
    }

    void changesAreNotDiscardedWithoutAsking() {
        const DeckHome home;
        DeckRig rig(home);
        const auto preview = editedPreview(rig, home);
        QTest::keyClick(preview->windowHandle(), Qt::Key_Escape);
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Cancel");
        QVERIFY(preview->isVisible());
        DeckRig::clickIn(*preview, "Cancel");
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Discard");
        QTRY_VERIFY(!preview);
        QVERIFY(rig.window().isVisible());
        QVERIFY(home.keptTitles().isEmpty());
    }

    void quittingWaitsForTheAnswer() {
        const DeckHome home;
        DeckRig rig(home);
        editedPreview(rig, home);
        QVERIFY(!rig.window().close());
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Discard");
        QTRY_VERIFY(!rig.window().isVisible());
    }

    void aQuitThatWasCalledOffIsForgotten() {
        const DeckHome home;
        DeckRig rig(home);
        const auto preview = editedPreview(rig, home);
        QVERIFY(!rig.window().close());
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Cancel");
        DeckRig::clickIn(*preview, "Keep");
        QTRY_VERIFY(!preview);
        QCoreApplication::processEvents();
        QVERIFY(rig.window().isVisible());
    }

    void quittingWaitsForADeckToBeKept() {
        const DeckHome home;
        DeckRig rig(home);
        DeckRig::clickIn(*editedPreview(rig, home), "Keep");
        QVERIFY(!rig.window().close());
        QTRY_VERIFY(!rig.window().isVisible());
        QCOMPARE(home.keptTitles(), QStringList{"pets"});
    }

    void anImportThatIsCutShortLeavesNothing() {
        const DeckHome home;
        const QString folder = home.photos("many", 400);
        const QTemporaryDir temporary;
        const auto restore =
            qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", temporary.path().toLocal8Bit());
        for (const bool quits : {false, true}) {
            {
                DeckRig rig(home);
                QVERIFY(rig.drop(rig.window(), folder));
                auto& preview = rig.dialog<EditorDialog>();
                DeckRig::waitUntil([&] { return QDir(temporary.path()).count() > 2; });
                if (quits) {
                    QVERIFY(rig.window().close());
                } else {
                    DeckRig::clickIn(preview, "Cancel");
                }
            }
            QVERIFY(QDir(temporary.path()).isEmpty());
            QVERIFY(!QFile::exists(DeckFolders::under(home.path()).library));
        }
    }

    void aRefusalNamesTheFileAndTheCause() {
        const DeckHome home;
        DeckRig rig(home);
        QVERIFY(rig.drop(rig.window(), home.write("<b>.csv", "\n")));
        rig.waitForText("<b>.csv is empty");
        DeckRig::clickIn(rig.dialog<EditorDialog>(), "Cancel");
    }

    void aFailureToKeepLosesNoChange() {
        const DeckHome home;
        DeckRig rig(home);
        QDir().mkpath(home.path() + "/data");
        const QString obstacle = home.write("home/data/decks", "not a folder");
        const auto preview = editedPreview(rig, home);
        DeckRig::clickIn(*preview, "Keep and Play");
        rig.waitForText(obstacle);
        QVERIFY(QFile::remove(obstacle));
        DeckRig::clickIn(*preview, "Keep and Play");
        rig.waitForDeck("pets");
        QCOMPARE(home.kept("pets").pairs[0].first.text, "hound");
    }

    void aNumberedCopyIsAnnounced() {
        const DeckHome home;
        home.keepWords("pets", 2);
        DeckRig rig(home);
        DeckRig::clickIn(rig.preview(home.write("pets.csv", petList)), "Keep and Play");
        rig.waitForText("so this one is “pets (2)”");
    }

    void aHugeListHasNoWidgetForEachRow() {
        const DeckHome home;
        DeckRig rig(home);
        QByteArray list;
        for (int row = 0; row < 50'000; ++row) {
            list += "a" + QByteArray::number(row) + ",b" + QByteArray::number(row) + '\n';
        }
        EditorDialog& preview = rig.preview(home.write("huge.csv", list));
        QVERIFY(preview.findChildren<QWidget*>().size() < 200);
        QCOMPARE(rig.rows(preview).last(), "a49999 – b49999");
        QVERIFY(preview.minimumSizeHint().width() <= 780);
        QVERIFY(preview.minimumSizeHint().height() <= 432);
    }
};

const bool makingDecksTest = addWindowTest<MakingDecksTest>("making_decks");

#include "making_decks_test.moc"
