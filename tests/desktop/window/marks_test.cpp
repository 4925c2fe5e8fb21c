#include "window_rig.h"
#include "window_tests.h"

#include <QMenu>
#include <QTest>

using namespace cardmatch;

class MarksTest : public QObject {
    Q_OBJECT

    static QList<Place> placesWith(WindowRig& rig, bool CardMarks::*mark) {
        QList<Place> places;
        for (Place place = 0; place < rig.play().table().grid.places(); ++place) {
            if (rig.board().card(place)->marks().*mark) {
                places.append(place);
            }
        }
        return places;
    }

    /// The color of a deck's card beside its words, which the table would tint.
    static QRgb paperAt(WindowRig& rig, Place place) {
        const QImage card = rig.pixels(place);
        return card.pixel(card.width() * 3 / 4, card.height() / 2);
    }

private slots:
    void noHoverOutlastsAMenuOrANewTable() {
        WindowRig rig({.source = pinochleRules()});
        rig.pointAt(*rig.board().card(11));
        QCOMPARE(placesWith(rig, &CardMarks::hovered), QList{11});
        rig.press(Qt::Key_G, Qt::AltModifier);
        QVERIFY(placesWith(rig, &CardMarks::hovered).isEmpty());
        QApplication::activePopupWidget()->close();
        rig.pointAt(*rig.board().card(10));
        rig.window().driver().play(classicRules());
        QVERIFY(placesWith(rig, &CardMarks::hovered).isEmpty());
        rig.pointAt(*rig.board().card(3));
        QCOMPARE(placesWith(rig, &CardMarks::hovered), QList{3});
    }

    void lookingAtAFoundCardShowsItsPartner() {
        WindowRig rig;
        const Guess pair = rig.findMatch();
        rig.click(pair);
        rig.pass(2s);
        rig.pointAt(*rig.board().card(51));
        const QImage alone = rig.pixels(pair.second);
        rig.pointAt(*rig.board().card(pair.first));
        QCOMPARE(placesWith(rig, &CardMarks::paired), (QList{pair.first, pair.second}));
        QVERIFY(rig.pixels(pair.second) != alone);
        rig.press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(placesWith(rig, &CardMarks::paired).isEmpty());
        rig.press(Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(placesWith(rig, &CardMarks::paired), (QList{pair.first, pair.second}));
    }

    void theFocusIsMarkedOnlyOnceKeysAreUsedAndInProportion() {
        for (const int pairs : {2, 52}) {
            WindowRig rig({.source = allRules().back(), .pairs = pairs});
            const auto markedShare = [&] {
                const QImage card = rig.pixels(0);
                int marked = 0;
                for (int at = 0; at < card.width() * card.height(); ++at) {
                    marked +=
                        card.pixelColor(at % card.width(), at / card.width()) == TableColors().focus
                            ? 1
                            : 0;
                }
                return 1.0 * marked / (card.width() * card.height());
            };
            QCOMPARE(markedShare(), 0);
            rig.press(Qt::Key_Home);
            QVERIFY(markedShare() > 0.02 && markedShare() < 0.08);
            rig.click(0);
            QCOMPARE(markedShare(), 0);
        }
    }

    void aFoundPairShowsWhoseItIs() {
        WindowRig rig({.players = std::vector<Player>(2)});
        const Guess first = rig.findMatch();
        rig.click(first);
        rig.click(rig.findMiss());
        rig.pass(5s);
        const Guess second = rig.findMatch();
        rig.click(second);
        QCOMPARE(rig.board().card(first.second)->marks().owner, 0);
        QCOMPARE(rig.board().card(second.first)->marks().owner, 1);
    }

    void aDecksFoundCardsKeepTheirColors() {
        Deck deck{.id = "dots"};
        for (const std::string text : {".", ":", "!"}) {
            deck.pairs.push_back({Side::ofText(text, text), Side::ofText(text, text)});
        }
        WindowRig rig({.source = SharedDeck(deck), .pairs = 3});
        const Guess pair = rig.findMatch();
        rig.click(pair.first);
        rig.pass(1s);
        const QRgb open = paperAt(rig, pair.first);
        rig.click(pair.second);
        rig.pointAt(*rig.shownButton("Hint"));
        rig.pass(2s);
        QCOMPARE(paperAt(rig, pair.first), open);
    }

    void everyCardIsInFullColorAfterTheWin() {
        WindowRig rig({.pairs = 3});
        rig.window().preferences().set({.reduceMotion = true});
        rig.win();
        QCoreApplication::processEvents();
        const QImage card = rig.pixels(0);
        int paper = 0;
        for (int x = 0; x < card.width(); ++x) {
            paper += card.pixelColor(x, card.height() / 2).lightness() > 240 ? 1 : 0;
        }
        QVERIFY(paper > card.width() / 10);
    }
};

const bool marksTest = addWindowTest<MarksTest>("marks");

#include "marks_test.moc"
