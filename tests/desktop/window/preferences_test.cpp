#include "window_rig.h"
#include "window_tests.h"

#include <QComboBox>
#include <QDate>
#include <QSpinBox>
#include <QTest>

using namespace cardmatch;

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogChangesTheGameUnderWay() {
        WindowRig rig;
        rig.click(rig.findMiss());
        rig.chooseFromMenu("Preferences…");
        QTest::keyClick(rig.control<QComboBox>("A miss turns back:"), Qt::Key_End);
        rig.pass(1h);
        QCOMPARE(rig.countState("face down"), 50);
        QVERIFY(rig.showsText("Pick a card to go on"));
        rig.clickButton("Restore Defaults");
        rig.pass(0s);
        QCOMPARE(rig.countState("face down"), 52);
    }

    void openingTheDialogChangesNothing() {
        WindowRig rig({}, {.missTime = 1234ms});
        const Preferences before = rig.window().preferences().value();
        rig.chooseFromMenu("Preferences…");
        QVERIFY(rig.window().preferences().value() == before);
    }

    void theClockIsOffUntilAskedForAndStopsWhileHidden() {
        WindowRig rig;
        rig.pass(1min);
        rig.click(0);
        QVERIFY(!rig.showsText("0:00"));
        rig.pass(65s);
        rig.window().hide();
        rig.pass(1h);
        rig.window().show();
        rig.window().preferences().change([](Preferences& next) { next.showClock = true; });
        QVERIFY(rig.showsText("1:05"));
    }

    void withReducedMotionACardIsUpAtOnce() {
        WindowRig rig;
        rig.window().preferences().change([](Preferences& next) { next.reduceMotion = true; });
        rig.click(7);
        const QImage atOnce = rig.pixels(7);
        rig.pass(1s);
        QCOMPARE(rig.pixels(7), atOnce);
    }

    void eachTableLooksDifferent() {
        WindowRig rig;
        QSet<QRgb> colors;
        using enum TableKind;
        for (const TableKind table : {Felt, Light, Dark, HighContrast}) {
            rig.window().preferences().set({.table = table});
            colors.insert(rig.board().grab().toImage().pixel(1, 1));
        }
        QCOMPARE(colors.size(), 4);
    }

    void aSmallBoardIsChosenAndSurvivesAReset() {
        WindowRig rig;
        rig.chooseFromMenu("New Game…");
        rig.control<QSpinBox>("Exact pairs:")->setValue(7);
        rig.clickButton("Play");
        rig.chooseFromMenu("Reset");
        QCOMPARE(rig.countState("face down"), 14);
    }

    void theDealOfTheDayIsADate() {
        WindowRig rig;
        rig.press(Qt::Key_D, Qt::ControlModifier);
        const QString number = QString::number(rig.play().setup().dealNumber);
        QVERIFY(QDate::fromString(number, "yyyyMMdd").daysTo(QDate::currentDate()) <= 1);
        QVERIFY(QDate::fromString(number, "yyyyMMdd").isValid());
    }

    void aRestartedDealIsMarkedOnceItsCardsWereSeen() {
        WindowRig rig;
        rig.chooseFromMenu("Restart This Deal");
        QVERIFY(!rig.play().record().repeated);
        rig.click(0);
        rig.chooseFromMenu("Restart This Deal");
        rig.chooseFromMenu("Restart This Deal");
        QVERIFY(rig.play().record().repeated);
        rig.chooseFromMenu("Reset");
        QVERIFY(!rig.play().record().repeated);
    }
};

const bool preferencesTest = addWindowTest<PreferencesTest>("preferences");

#include "preferences_test.moc"
