#include "hint_words.h"
#include "qt_text.h"
#include "review_dialog.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>

using namespace cardmatch;

namespace {

Setup wordGame(int pairs) {
    Deck deck{.id = "words", .title = "Words"};
    for (int i = 0; i < pairs; ++i) {
        const std::string first = "<b>%2 & " + std::to_string(i);
        const std::string second = "word " + std::to_string(i);
        deck.pairs.push_back(
            {{.text = first, .likeness = first}, {.text = second, .likeness = second}});
    }
    return {.source = SharedDeck(deck), .pairs = pairs};
}

QString textAt(const Record& record, Place place) {
    return QString::fromStdString(sideOf(record.pairs, record.deal.cards.at(place).face).text);
}

/// The middle of a card, where its words are.
QImage wordsAt(WindowRig& rig, Place place) {
    const QImage all = rig.pixels(place);
    return all.copy(all.rect().marginsRemoved(
        {all.width() / 7, all.height() / 4, all.width() / 7, all.height() / 4}));
}

} // namespace

class DeckBoardTest : public QObject {
    Q_OBJECT

private slots:
    void namesFollowTheGame() {
        WindowRig rig(wordGame(52));
        rig.click(5);
        QCOMPARE(rig.state(5), textAt(rig.play().record(), 5));
        const Record halfWay = rig.play().record();

        rig.window().driver().start({});
        rig.click(5);
        QCOMPARE(rig.state(5),
                 toQt(CardNames::playingCard(rig.play().record().deal.cards[5].face)));

        rig.window().driver().resume({.id = "saved", .record = halfWay});
        QCOMPARE(rig.state(5), textAt(halfWay, 5));
    }

    void aThemeIsOnlyForPlayingCards() {
        WindowRig rig(wordGame(4));
        rig.click(0);
        rig.pass(1s);
        const QImage before = rig.pixels(0);
        Preferences preferences = rig.window().preferences().value();
        preferences.theme = "large-index";
        rig.window().preferences().set(preferences);
        QCOMPARE(rig.pixels(0), before);
    }

    void theCardsFillTheBoard() {
        for (const auto& [pairs, size] : {std::pair(12, QSize(1280, 720)), {52, QSize(800, 480)}}) {
            WindowRig rig(wordGame(pairs));
            rig.window().resize(size);
            QTRY_COMPARE(rig.board().width(), size.width());
            const QRect cards = rig.board().childrenRect();
            QVERIFY(cards.width() > rig.board().width() * 0.92);
            QVERIFY(cards.height() > rig.board().height() * 0.92);
        }
    }

    void theHandLeavesAWordInView() {
        WindowRig rig(wordGame(12));
        rig.click(0);
        rig.pass(1s);
        const QImage whole = rig.pixels(0);
        const QImage words = wordsAt(rig, 0);
        rig.board().pointAt(0);
        QVERIFY(rig.pixels(0) != whole);
        QCOMPARE(wordsAt(rig, 0), words);
    }

    void noCardLightsUpInAComputersTurn() {
        for (const Seat starter : {0, 1}) {
            Setup setup = wordGame(12);
            setup.players = {{}, {.computer = Level::Random}};
            setup.starter = starter;
            WindowRig rig(setup);
            const QImage plain = rig.pixels(3);
            rig.pointAt(*rig.board().card(3));
            QCOMPARE(rig.pixels(3) != plain, starter == 0);
        }
    }

    void theCoachQuotesWords() {
        WindowRig rig(wordGame(2));
        const Record& record = rig.play().record();
        const GivenHint given{{1, HintReason::CompleteMatch}, record.deal.cards[1].face};
        QCOMPARE(toQt(HintWords::reason(
                     given, CardNames::inSentences(rig.board().faceNamer(), record.setup.source))),
                 "Turn this card: you saw the card “" + textAt(record, 1) +
                     "” here, and it matches.");
    }

    void theReviewShowsTheDeckAfterAnotherGameHasStarted() {
        WindowRig rig(wordGame(2));
        rig.win();
        const Record won = rig.play().record();
        rig.window().driver().start({});
        rig.chooseFromMenu("Review Last Game");
        const auto* replay = rig.dialogTitled("Review:").findChild<BoardView*>();
        QCOMPARE(toQt(replay->faceNamer()(won.deal.cards[0].face)), textAt(won, 0));
    }

    void thePrintDialogPreviewsEachPageOnASmallScreen() {
        WindowRig rig(wordGame(9));
        rig.chooseFromMenu("Print…");
        const auto* dialog = &rig.dialogTitled("Print:");
        QVERIFY(dialog->width() <= 780 && dialog->height() <= 432);
        const auto labels = dialog->findChildren<QLabel*>();
        const QLabel* picture = *std::ranges::find(labels, "Preview", &QWidget::accessibleName);
        QTRY_VERIFY(picture->pixmap().height() > 250);
        const QImage faces = picture->pixmap().toImage();

        auto* page = rig.control<QSpinBox>("Preview page:");
        QCOMPARE(page->text(), "1 of 2");
        rig.clickButton("With backs, for printing on both sides");
        QTest::keyClick(page, Qt::Key_PageUp);
        QCOMPARE(page->text(), "4 of 4");
        QVERIFY(page->accessibleDescription().contains(QRegularExpression("backs .* to 18")));
        QTRY_VERIFY(picture->pixmap().toImage() != faces);
    }

    void thePrintDialogSavesAPdfAndOutlastsAFailure() {
        Setup setup = wordGame(9);
        setup.pairs = 2;
        WindowRig rig(setup);
        rig.chooseFromMenu("Print…");
        const QPointer dialog = &rig.dialogTitled("Print:");
        QVERIFY(rig.showsText("2 sheet"));
        rig.control<QComboBox>("Cards:")->setCurrentIndex(1);
        QVERIFY(rig.showsText("1 sheet"));

        const QTemporaryDir folder;
        QSignalSpy said(rig.window().findChild<Messenger*>(), &Messenger::said);
        const auto savePdf = [&](const QString& path) {
            rig.clickButton("Save as PDF…");
            QFileDialog* chooser = dialog->findChildren<QFileDialog*>().constLast();
            chooser->reject();
            emit chooser->fileSelected(path);
        };
        savePdf(folder.filePath("absent/cards.pdf"));
        QVERIFY(said.wait());
        QVERIFY(dialog->isVisible() && rig.showsText("could not be written"));
        savePdf(folder.filePath("cards.pdf"));
        QTRY_VERIFY(dialog.isNull());
        QVERIFY(QFile::exists(folder.filePath("cards.pdf")));
    }
};

const bool deckBoardTest = addWindowTest<DeckBoardTest>("deck_board");

#include "deck_board_test.moc"
