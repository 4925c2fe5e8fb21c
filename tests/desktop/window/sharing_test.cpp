#include "deck_import.h"
#include "deck_rig.h"
#include "library_dialog.h"
#include "share_dialog.h"
#include "stand_in_page.h"
#include "window_tests.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

using namespace cardmatch;

namespace {

/// The dialog over a real window, with stand-ins for the page's files.
struct ShareRig {
    ShareDialog& open(const Setup& setup, const QString& staging = {}) {
        auto* dialog = new ShareDialog(setup, DeckFolders::under(home.path()), staging, messenger,
                                       &window.window(), pageFolder.path());
        dialog->show();
        return *dialog;
    }

    void saveAs(const QString& file) {
        DeckRig::clickIn(window.dialog<ShareDialog>(), "Save Page…");
        auto* name = window.dialog<QFileDialog>().findChild<QLineEdit*>();
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    }

    [[nodiscard]] WrittenPage saved() {
        saveAs(path);
        window.waitForText("Saved " + path);
        return WrittenPage(path);
    }

    StandInPageFolder pageFolder;
    QString path = pageFolder.filePath("game.html");
    DeckHome home;
    Messenger messenger;
    DeckRig window{home};
};

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void theGameMenuSharesTheDeckInPlay() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("<b> & Co", 4))});
        rig.chooseFromMenu("Share as Web Page…");
        QCOMPARE(rig.dialog<ShareDialog>().findChild<QRadioButton*>()->text(), "&Only “<b> && Co”");
    }

    void aDeckOfWordsIsALinkOnceTheSiteIsKnown() {
        const DeckHome home;
        DeckRig rig(home, {.source = SharedDeck(home.keepWords("Words", 4))});
        rig.chooseFromMenu("Share as Web Page…");
        DeckRig::clickIn(rig.dialog<ShareDialog>(), "Link…");
        QVERIFY(rig.showsText("Give the whole address"));
        const auto fields = rig.dialogTitled("Share as Link").findChildren<QLineEdit*>();
        fields.front()->setText("https://host/games/");
        QVERIFY(fields.back()->text().startsWith("https://host/games/#1"));
        QCOMPARE(rig.window().preferences().value().site, "https://host/games/");
        QVERIFY(std::ranges::any_of(rig.dialogTitled("Share as Link").findChildren<QLabel*>(),
                                    [](const QLabel* label) { return !label->pixmap().isNull(); }));
    }

    void theLibrarySharesADeckThatIsNotInPlay() {
        const DeckHome home;
        DeckRig rig(home);
        rig.press(Qt::Key_B, Qt::ControlModifier);
        DeckRig::clickIn(rig.dialog<LibraryDialog>(), "Share as Web Page…");
        QCOMPARE(rig.dialog<ShareDialog>().findChild<QRadioButton*>()->text(), "&Only “Animals”");
    }

    void aGameIsSharedWithItsSizeAndDealButNotItsPlayers() {
        ShareRig rig;
        ShareDialog& dialog = rig.open({.source = *findRules("pinochle"),
                                        .pairs = 6,
                                        .dealNumber = 42,
                                        .players = {{.name = "Ada"}}});
        DeckRig::clickIn(dialog, "Everyone gets deal 42 first");
        DeckRig::clickIn(dialog, "Start in simple mode, with only the cards");
        QCOMPARE(
            rig.saved().json()["start"].toObject(),
            QJsonObject({{"source", "pinochle"}, {"pairs", 6}, {"deal", 42}, {"simple", true}}));
        QVERIFY(rig.window.showsText(" kB)."));
    }

    void allGamesLeaveTheDeckAndItsDealBehind() {
        ShareRig rig;
        ShareDialog& dialog = rig.open({.source = SharedDeck(rig.home.keepWords("Private", 4))});
        DeckRig::clickIn(dialog, "Everyone gets deal 1 first");
        DeckRig::clickIn(dialog, "All games and built-in decks");
        const WrittenPage page = rig.saved();
        QCOMPARE(page.json()["start"].toObject(), QJsonObject({{"source", "classic"}}));
        QVERIFY(!page.unpacked("content").contains("Private"));
    }

    void photosComeWithAWarning() {
        ShareRig rig;
        const Import found = importDeck(QStringList{rig.home.photos("Trip", 3)}, {}, {}).value();
        rig.open({.source = SharedDeck(found.deck())}, found.staging.path());
        QVERIFY(rig.window.showsText("Whoever has the file has the pictures"));
        QCOMPARE(rig.saved().assets.keys().filter("file-").size(), 3);
    }

    void aFailureIsToldAndAnotherTryWorks() {
        ShareRig rig;
        rig.open({});
        rig.saveAs(rig.pageFolder.filePath("game.txt"));
        rig.window.waitForText("ends in .html");
        rig.saveAs(rig.pageFolder.filePath("absent/game.html"));
        rig.window.waitForText("could not be written");
        QCOMPARE(rig.saved().json()["offersGames"], true);
    }

    void theListThatIsPlayedIsNotReplaced() {
        ShareRig rig;
        const QString list = rig.home.write("list.html", "a list");
        rig.open({}).setInputs({list});
        DeckRig::clickIn(rig.window.dialog<ShareDialog>(), "Save Page…");
        emit rig.window.dialog<QFileDialog>().fileSelected(list);
        rig.window.waitForText("among the input");
        QCOMPARE(QFileInfo(list).size(), 6);
    }

    void aBuildWithoutThePageSaysWhatToInstall() {
        ShareRig rig;
        QFile::remove(rig.pageFolder.filePath("page.js"));
        for (const QPushButton* button : rig.open({}).findChildren<QPushButton*>()) {
            QCOMPARE(button->isEnabled(),
                     button->text() != "&Save Page…" && button->text() != "&Link…");
        }
        QVERIFY(rig.window.showsText("wasi-libc esbuild"));
    }
};

const bool sharingTest = addWindowTest<SharingTest>("sharing");

#include "sharing_test.moc"
