#include "deck_rig.h"
#include "new_game_dialog.h"
#include "options.h"
#include "players_editor.h"
#include "window_tests.h"

#include <QAccessible>
#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>

using namespace cardmatch;

class NewGameTest : public QObject {
    Q_OBJECT

    static NewGameDialog& open(DeckRig& rig) {
        rig.press(Qt::Key_G, Qt::ControlModifier);
        auto& dialog = rig.dialog<NewGameDialog>();
        DeckRig::waitUntil([&] { return dialog.isActiveWindow(); });
        return dialog;
    }

    static QString focusedName() {
        return QAccessible::queryAccessibleInterface(QApplication::focusWidget())
            ->text(QAccessible::Name);
    }

    static QString sizesIn(const NewGameDialog& dialog) {
        QStringList sizes;
        for (const auto* size : dialog.findChild<NumberOptions*>()->findChildren<OptionButton*>()) {
            if (size->isVisible()) {
                sizes.append(size->isChecked() ? '[' + size->text() + ']' : size->text());
            }
        }
        return sizes.join(' ');
    }

private slots:
    void aTileShowsTheEndThatTellsTitlesApart() {
        const auto tileFor = [](const QString& title) {
            OptionButton tile(nullptr, [](QPainter&, const QRect&) {});
            tile.setCaption(title);
            tile.resize(tile.sizeHint());
            return tile.grab().toImage();
        };
        for (const QString start :
             {"Year 8 Spanish Unit ", "Year 8 Spanish for the autumn term, Unit ",
              "Year8SpanishForTheAutumnTermUnit"}) {
            QVERIFY(tileFor(start + '1') != tileFor(start + '2'));
            QVERIFY(tileFor(start + '1') != tileFor(QString(start).replace('8', '9') + '1'));
        }
    }

    void theKeyboardAloneChoosesAGame() {
        const DeckHome home;
        DeckRig rig(home);
        QWindow* dialog = open(rig).windowHandle();
        QCOMPARE(focusedName(), "Classic");
        for (const auto& [key, name] :
             {std::pair(Qt::Key_Right, "Pinochle"), std::pair(Qt::Key_Tab, "24"),
              std::pair(Qt::Key_Left, "18"), std::pair(Qt::Key_Tab, "Face up: no memory needed"),
              std::pair(Qt::Key_Tab, "1"), std::pair(Qt::Key_Right, "2")}) {
            QTest::keyClick(dialog, key);
            QCOMPARE(focusedName(), name);
        }
        QTest::keyClick(dialog, Qt::Key_Return);
        QCOMPARE(rig.window().windowTitle(), "Pinochle, 18 pairs");
        QCOMPARE(rig.play().setup().players.size(), 2U);
    }

    void eachTileHasItsOwnSizeAndATypedOneJoinsTheButtons() {
        const DeckHome home;
        DeckRig rig(home);
        rig.window().driver().start({.source = pinochleRules(), .pairs = 7});
        const NewGameDialog& dialog = open(rig);
        QCOMPARE(sizesIn(dialog), "3 6 [7] 8 12 18 24");
        rig.clickButton("Animals");
        QCOMPARE(sizesIn(dialog), "3 6 8 [12] 18");
        rig.clickButton("Pinochle");
        QCOMPARE(sizesIn(dialog), "3 6 [7] 8 12 18 24");
    }

    void theDealOnTheTableCanBePlayedAgain() {
        const DeckHome home;
        DeckRig rig(home, {.dealNumber = 5});
        open(rig);
        for (const char* button : {"Color", "More options", "This Deal: 5", "Play"}) {
            rig.clickButton(button);
        }
        QCOMPARE(rig.window().windowTitle(), "Color");
        QCOMPARE(rig.play().setup().dealNumber, 5U);
    }

    void aGameForTwoShowsEveryOptionWithoutScrolling() {
        const DeckHome home;
        DeckRig rig(home, {.players = {{}, {}}});
        rig.window().resize(1280, 720);
        const auto* options = open(rig).findChildren<QScrollArea*>().at(1);
        QTRY_COMPARE(options->horizontalScrollBar()->maximum(), 0);
        QTRY_COMPARE(options->verticalScrollBar()->maximum(), 0);
    }

    void sixPlayersFitASmallScreenInGerman() {
        const DeckHome home;
        DeckRig rig(home, {.players = {{}, {}, {Level::Perfect}, {}, {}, {}}});
        const LanguageScope german("de");
        NewGameDialog& dialog = open(rig);
        for (const QSize room : {QSize(784, 436), QSize(360, 640)}) {
            dialog.resize(room);
            QCoreApplication::processEvents();
            QCOMPARE(dialog.size(), room);
            const auto panes = dialog.findChildren<QScrollArea*>();
            QTRY_VERIFY(panes.at(1)->height() > dialog.findChild<PlayersEditor*>()->height());
            for (const QScrollArea* pane : panes) {
                QTRY_COMPARE(pane->horizontalScrollBar()->maximum(), 0);
            }
        }
    }

    void everyDialogCanBeAsSmallAsASmallScreen() {
        const DeckHome home;
        DeckRig rig(home, {.pairs = 3});
        rig.win();
        QList<QAction*> openers = rig.window().findChildren<QAction*>();
        openers.removeIf([](const QAction* action) {
            const QString text = action->text().remove('&');
            return text.startsWith("Open") ||
                   (!text.endsWith("…") && !text.startsWith("Review") && text != "How to Play") ||
                   !action->isVisible();
        });
        const LanguageScope german("de");
        rig.preview(home.write("pets.csv", "dog,perro\ncow,vaca\n"));
        for (QAction* opener : std::as_const(openers)) {
            opener->trigger();
        }
        QTRY_VERIFY(rig.showsText("Par"));
        const auto dialogs = rig.window().findChildren<QDialog*>();
        QVERIFY(dialogs.size() >= 10);
        QStringList tooLarge;
        for (const QDialog* dialog : dialogs) {
            if (const QSize least = dialog->minimumSize();
                least.width() > 784 || least.height() > 436) {
                tooLarge.append(QDebug::toString(least) + dialog->windowTitle());
            }
        }
        QCOMPARE(tooLarge.join(", "), "");
    }
};

const bool newGameTest = addWindowTest<NewGameTest>("new_game");

#include "new_game_test.moc"
