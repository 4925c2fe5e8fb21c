#include "help_dialog.h"
#include "qt_text.h"
#include "titles.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QAction>
#include <QTest>
#include <QTextEdit>

using namespace cardmatch;

namespace {

QString helpText(WindowRig& rig) {
    rig.press(Qt::Key_F1);
    QString text;
    for (const auto* pane : rig.window().findChild<HelpDialog*>()->findChildren<QTextEdit*>()) {
        text += pane->toPlainText() + '\n';
    }
    return text;
}

QList<QKeySequence> listedKeys(WindowRig& rig) {
    QList<QKeySequence> keys;
    for (const QString& line : helpText(rig).split('\n').filter("\t")) {
        keys += QKeySequence::listFromString(line.section('\t', 0, 0).replace(", ", "; "),
                                             QKeySequence::NativeText);
    }
    rig.window().findChild<HelpDialog*>()->close();
    rig.window().activateWindow();
    return QTest::qWaitForWindowActive(&rig.window()) ? keys : QList<QKeySequence>();
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsExplained() {
        WindowRig rig;
        const QString text = helpText(rig);
        for (const Rules& rules : allRules()) {
            QVERIFY(text.contains(toQt(GameTitles::title(rules)) + ": " +
                                  toQt(GameTitles::goal(rules))));
        }
    }

    void ownCardsAndTheirKeysAreExplained() {
        WindowRig rig;
        const QString text = helpText(rig);
        for (const char* part : {"Playing together: ", "The coach: ", "Your own cards: ",
                                 "\nCtrl+V\tPaste as Cards\n", "\nCtrl+B\tLibrary\n"}) {
            QVERIFY2(text.contains(part), part);
        }
    }

    void aNewActionIsListed() {
        WindowRig rig;
        rig.window().addAction("&Cut && Deal…", Qt::Key_F7);
        const QString text = helpText(rig);
        QVERIFY(text.contains("\nCtrl+N\tReset\n"));
        QVERIFY(text.contains("\nF7\tCut & Deal\n"));
    }

    void noKeyHasTwoUses() {
        WindowRig rig;
        const auto keys = listedKeys(rig);
        for (const QKeySequence& key : keys) {
            QVERIFY2(keys.count(key) == 1, qPrintable(key.toString()));
        }
    }

    void everyKeyThatMovesOnTheBoardIsListed() {
        WindowRig rig;
        const auto keys = listedKeys(rig);
        constexpr Place middle = 19;
        int moving = 0;
        for (const auto& [first, last] :
             {std::pair{Qt::Key_Space, Qt::Key_Z}, std::pair{Qt::Key_Home, Qt::Key_PageDown}}) {
            for (int key = first; key <= last; ++key) {
                rig.board().card(middle)->setFocus();
                QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
                QCoreApplication::sendEvent(&rig.board(), &press);
                if (rig.focusedPlace() != middle) {
                    QVERIFY(keys.contains(QKeySequence(key)));
                    ++moving;
                }
            }
        }
        QCOMPARE(moving, 8);
    }

    void itFitsASmallScreen() {
        WindowRig rig;
        const QSize least = HelpDialog(&rig.window()).minimumSizeHint();
        QVERIFY(least.width() <= 720 && least.height() <= 432);
    }
};

const bool helpTest = addWindowTest<HelpTest>("help");

#include "help_test.moc"
