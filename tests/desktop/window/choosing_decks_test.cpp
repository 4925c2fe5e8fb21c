#include "deck_fixtures.h"
#include "theme_picker.h"
#include "theme_switcher.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace cardmatch;

namespace {

void preferTheme(WindowRig& rig, const QString& name) {
    rig.window().preferences().change([&](Preferences& next) { next.theme = name; });
}

bool showsFixture(const WindowRig& rig, Place place) {
    const QImage card = rig.pixels(place);
    return card.pixel(card.width() / 2, card.height() * 5 / 8) == DeckDesign::paper;
}

void turnUp(WindowRig& rig, Place place) {
    rig.click(place);
    rig.pass(1s);
}

} // namespace

class ChoosingDecksTest : public QObject {
    Q_OBJECT

private slots:
    void workWithAKeeperIsNotWaitedFor() {
        QSemaphore started;
        QSemaphore mayEnd;
        QObject keeper;
        bool wasReported = false;
        {
            BackgroundWork work(1, &keeper);
            work.run(
                [&](const Cancelled&) {
                    started.release();
                    mayEnd.acquire();
                    return 0;
                },
                [&](int) { wasReported = true; });
            started.acquire();
        }
        mayEnd.release();
        QTRY_VERIFY(keeper.children().isEmpty());
        QVERIFY(!wasReported);
    }

    void theWindowKeepsThePickersWork() {
        const ThemeShelf shelf;
        WindowRig rig;
        const auto pools = [&] {
            return rig.window().findChildren<QThreadPool*>(Qt::FindDirectChildrenOnly).size();
        };
        rig.chooseFromMenu("Preferences…");
        QCOMPARE(pools(), 1);
        rig.clickButton("Close");
        QTRY_COMPARE(pools(), 0);
    }

    void aDeckTakesOverInMidGameWithItsOwnShape() {
        const ThemeShelf shelf;
        shelf.addGnome("wide", {.size = {90, 60}});
        WindowRig rig;
        preferTheme(rig, "gnome-wide");
        turnUp(rig, 5);
        QCOMPARE(rig.countState("face down"), 51);
        QTRY_VERIFY(showsFixture(rig, 5));
        QVERIFY(rig.board().card(5)->width() > rig.board().card(5)->height());
        preferTheme(rig, {});
        QVERIFY(!showsFixture(rig, 5));
    }

    void theLargeIndexDeckShowsAtOnce() {
        WindowRig rig;
        turnUp(rig, 5);
        const QImage traditional = rig.pixels(5);
        preferTheme(rig, "large-index");
        QVERIFY(rig.pixels(5) != traditional);
    }

    void aDeckThatWillNotDoGivesWayWithANotice_data() {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QString>("words");
        QTest::newRow("gone") << "gnome-gone"
                              << "not installed";
        QTest::newRow("faulty") << "gnome-blank"
                                << "Nothing shows";
        QTest::newRow("four colors") << "gnome-four"
                                     << "not red and black";
    }

    void aDeckThatWillNotDoGivesWayWithANotice() {
        QFETCH(const QString, theme);
        QFETCH(const QString, words);
        const ThemeShelf shelf;
        shelf.addGnome("plain");
        shelf.addGnome("blank", {.blank = "club_4"});
        shelf.addGnome("four", {.suitColors = {"green", "blue", "red", "black"}});
        WindowRig rig({.source = *findRules("color")});
        const QSignalSpy notices(rig.window().findChild<ThemeSwitcher*>(),
                                 &ThemeSwitcher::fellBack);
        preferTheme(rig, "gnome-plain");
        turnUp(rig, 5);
        QTRY_VERIFY(showsFixture(rig, 5));
        preferTheme(rig, theme);
        QTRY_COMPARE(notices.size(), 1);
        QVERIFY(notices.first().first().toString().contains(words));
        QVERIFY(!showsFixture(rig, 5));
        QCOMPARE(rig.window().preferences().value().theme, theme);
    }

    void aFourColorDeckReturnsAfterTheColorGame() {
        const ThemeShelf shelf;
        shelf.addGnome("four", {.suitColors = {"green", "blue", "red", "black"}});
        WindowRig rig({.source = *findRules("color")});
        QSignalSpy notices(rig.window().findChild<ThemeSwitcher*>(), &ThemeSwitcher::fellBack);
        preferTheme(rig, "gnome-four");
        QVERIFY(notices.wait());
        rig.window().driver().start({});
        turnUp(rig, 5);
        QTRY_VERIFY(showsFixture(rig, 5));
    }

    void thePickerWorksByKeyboardAndGivesReasons() {
        const ThemeShelf shelf;
        shelf.addGnome("blank", {.blank = "club_4"});
        shelf.addGnome("plain");
        LivePreferences preferences({.theme = "large-index"});
        const std::unique_ptr<QListWidget> owned(createThemePicker(preferences, nullptr, nullptr));
        QListWidget& picker = *owned;
        QCOMPARE(picker.count(), 0);
        picker.show();
        QCOMPARE(picker.currentRow(), 1);
        QTRY_VERIFY(picker.item(2)->text().contains("Nothing shows"));
        QTest::keyClick(&picker, Qt::Key_Down);
        QCOMPARE(picker.currentRow(), 2);
        QCOMPARE(preferences.value().theme, "large-index");
        QTest::keyClick(&picker, Qt::Key_Down);
        QCOMPARE(preferences.value().theme, "gnome-plain");
        preferences.set({});
        QCOMPARE(picker.currentRow(), 0);
    }

    void aDeckPickedBeforeItFailsItsCheckIsTakenBack() {
        const ThemeShelf shelf;
        shelf.addGnome("blank", {.blank = "club_4"});
        LivePreferences preferences({.theme = "large-index"});
        const std::unique_ptr<QListWidget> owned(createThemePicker(preferences, nullptr, nullptr));
        QListWidget& picker = *owned;
        picker.show();
        picker.setCurrentRow(2);
        QCOMPARE(preferences.value().theme, "gnome-blank");
        QTRY_COMPARE(preferences.value().theme, "large-index");
    }
};

const bool choosingDecksTest = addWindowTest<ChoosingDecksTest>("choosing_decks");

#include "choosing_decks_test.moc"
