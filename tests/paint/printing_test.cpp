#include "card_source.h"
#include "file_error.h"
#include "file_size_limit.h"
#include "print_job.h"
#include "sheet_layout.h"
#include "with_fonts.h"

#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <numeric>

namespace cardmatch {
namespace {

/// Notes where it is asked to paint.
struct NotingArt final : CardArt {
    [[nodiscard]] QSizeF shape() const override { return {2, 3}; }
    void paintBack(QPainter& painter, const QRectF& bounds) const override {
        backs.append(painter.deviceTransform().mapRect(bounds));
    }
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override {
        order.append(face);
        faces.append(painter.deviceTransform().mapRect(bounds));
    }

    mutable QList<Face> order;
    mutable QList<QRectF> faces;
    mutable QList<QRectF> backs;
};

class Printing : public WithFonts {
protected:
    [[nodiscard]] QByteArray pdfOf(const PrintJob& job) const {
        QFile file(folder.filePath("cards.pdf"));
        writePdf(job, file.fileName());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder;
};

TEST_F(Printing, EachBackLiesBehindItsFaceOnFullAndPartFilledSheets) {
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        for (const auto size : {PrintedSize::Small, PrintedSize::Medium, PrintedSize::Large}) {
            const auto art = std::make_shared<NotingArt>();
            const PrintJob job{art, std::vector<Face>(19), {}, paper, size, PrintedBacks::Full};
            EXPECT_EQ(pdfOf(job).count("/Type /Page\n"), 2 * job.sheets());
            ASSERT_EQ(art->faces.size(), 19);
            ASSERT_EQ(art->backs.size(), 19);
            const qreal width = QPageSize(paper).sizePoints().width() * printResolution / 72.0;
            const QTransform turnOver(-1, 0, 0, 1, width, 0);
            for (int card = 0; card < 19; ++card) {
                EXPECT_EQ(turnOver.mapRect(art->backs[card]), art->faces[card]);
                EXPECT_NEAR(art->faces[card].width() / printResolution * 25.4,
                            static_cast<int>(size), 0.01);
            }
        }
    }
}

using testing::ElementsAre;

TEST(PageChoice, TakesRangesParityOrderAndCopies) {
    const auto pagesOf = [](const PageChoice& choice) { return choice.among(3, 2); };
    EXPECT_THAT(pagesOf({}), ElementsAre(1, 2, 3, 4, 5, 6));
    EXPECT_THAT(pagesOf({.ranges = QPageRanges::fromString("1,5-99")}), ElementsAre(1, 5, 6));
    EXPECT_THAT(pagesOf({.ranges = QPageRanges::fromString("7")}), ElementsAre());
    EXPECT_THAT(pagesOf({.parity = PageChoice::Parity::Even, .isReversed = true}),
                ElementsAre(6, 4, 2));
    const QPageRanges two = QPageRanges::fromString("3-6");
    EXPECT_THAT(pagesOf({.ranges = two, .parity = PageChoice::Parity::Odd}), ElementsAre(3, 5));
    EXPECT_THAT(pagesOf({.ranges = two, .copies = 2}), ElementsAre(3, 4, 5, 6, 3, 4, 5, 6));
    EXPECT_THAT(pagesOf({.ranges = two, .copies = 2, .isCollated = false}),
                ElementsAre(3, 4, 3, 4, 5, 6, 5, 6));
}

TEST_F(Printing, OnlyTheChosenPagesArePaintedInTheirOrder) {
    const auto art = std::make_shared<NotingArt>();
    PrintJob job{.art = art, .faces = std::vector<Face>(10), .size = PrintedSize::Large};
    std::iota(job.faces.begin(), job.faces.end(), 0);
    job.choice = {.ranges = QPageRanges::fromString("2-3"), .isReversed = true};
    EXPECT_EQ(pdfOf(job).count("/Type /Page\n"), 2);
    EXPECT_THAT(art->order, ElementsAre(8, 9, 4, 5, 6, 7));
}

/// From 0 for a white page to 1 for a black one.
double inkOn(const QImage& page) {
    return 1 -
           qGray(page.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) /
               255.0;
}

TEST_F(Printing, LightBacksTakeATenthOfTheInk) {
    PrintJob job = PrintJob::of(CardSource().whole(), {});
    job.backs = PrintedBacks::Full;
    const double full = inkOn(pictureOfPage(job, 2, {900, 900}));
    job.backs = PrintedBacks::Light;
    const double light = inkOn(pictureOfPage(job, 2, {900, 900}));
    EXPECT_GT(light, 0.01);
    EXPECT_LT(light, full / 10);
}

TEST_F(Printing, OnlyADecksSecondSidesGetAnotherBack) {
    const auto pageOf = [](const Dealt& cards, PrintedBacks backs, bool differ) {
        PrintJob job = PrintJob::of(cards, {.backsDiffer = differ});
        job.backs = backs;
        return pictureOfPage(job, 2, {300, 300});
    };
    const Dealt words{.pairs = {{{.text = "dog"}, {.text = "perro"}}}, .deal = unshuffledPairs(1)};
    const Dealt playingCards = CardSource().whole();
    for (const PrintedBacks backs : {PrintedBacks::Full, PrintedBacks::Light}) {
        EXPECT_NE(pageOf(words, backs, true), pageOf(words, backs, false));
        EXPECT_EQ(pageOf(playingCards, backs, true), pageOf(playingCards, backs, false));
    }
}

TEST_F(Printing, ASoundAloneShowsItsLabelAndItsMark) {
    const auto jobOf = [](const Side& side) {
        return PrintJob::of({.pairs = {{side, {.text = "dog"}}}, .deal = unshuffledPairs(1)}, {});
    };
    const auto pageOf = [&](const Side& side) { return pictureOfPage(jobOf(side), 1, {600, 600}); };
    const Side bark{.kind = Side::Kind::Sound, .text = "bark", .sound = "a.wav"};
    EXPECT_EQ(pageOf(bark), pageOf({.text = "bark", .sound = "a.wav"}));
    EXPECT_NE(pageOf(bark), pageOf({.text = "bark"}));
    EXPECT_TRUE(jobOf(bark).losesSound);
    EXPECT_FALSE(jobOf({.text = "bark"}).losesSound);
}

/// Whether a mark is in line with an edge of the card.
bool guidesCut(const QLineF& mark, QPointF corner) {
    return mark.dx() == 0 ? qFuzzyCompare(mark.x1(), corner.x())
                          : qFuzzyCompare(mark.y1(), corner.y());
}

TEST(SheetLayout, EveryEdgeHasTwoMarksThatCanBePrintedAndTouchNoCard) {
    const QSizeF paper = QPageSize(QPageSize::Letter).sizePoints();
    const SheetLayout layout(paper, QSizeF(55, 85.6) * pointsPerMillimetre);
    const QRectF printable =
        QRectF({}, paper).marginsRemoved(QMarginsF() + 4 * pointsPerMillimetre);
    ASSERT_EQ(layout.cardsPerSheet(), 9);
    for (int cards = 1; cards <= 9; ++cards) {
        const QList<QLineF> marks = layout.cutMarks(cards);
        for (int place = 0; place < cards; ++place) {
            const QRectF card = layout.front(place);
            for (const QPointF corner : {card.topLeft(), card.bottomRight()}) {
                EXPECT_EQ(std::ranges::count_if(
                              marks, [&](const QLineF& mark) { return guidesCut(mark, corner); }),
                          4);
            }
            for (const QLineF& mark : marks) {
                EXPECT_TRUE(printable.contains(mark.p2()) && !card.contains(mark.p1()));
            }
        }
    }
}

TEST(SheetLayout, ACardShrinksToFitSmallPaper) {
    const SheetLayout layout({100, 150}, {200, 300});
    EXPECT_EQ(layout.cardsPerSheet(), 1);
    EXPECT_TRUE(QRectF(0, 0, 100, 150).contains(layout.front(0)));
    EXPECT_DOUBLE_EQ(layout.front(0).height() / layout.front(0).width(), 1.5);
}

TEST(Paper, FollowsTheCountry) {
    EXPECT_EQ(paperOf(QLocale("en_US.UTF-8").territory()), QPageSize::Letter);
    EXPECT_EQ(paperOf(QLocale("en_GB.UTF-8").territory()), QPageSize::A4);
    EXPECT_EQ(paperOf(QLocale("C.UTF-8").territory()), QPageSize::A4);
}

TEST_F(Printing, PlayingCardsAreVectors) {
    PrintJob job = PrintJob::of(CardSource().whole(), {});
    EXPECT_EQ(job.cards(), 52);
    job.faces = {0, 11, 51};
    job.backs = PrintedBacks::Full;
    EXPECT_FALSE(pdfOf(job).contains("/Subtype /Image"));
}

TEST_F(Printing, WordsAreTextAndAPhotoIsEmbeddedOnceAtPrintResolution) {
    QImage photo(1200, 900, QImage::Format_RGB32);
    photo.fill(Qt::darkCyan);
    ASSERT_TRUE(photo.save(folder.filePath("a.jpg")));
    const Side picture = Side::ofPicture("a.jpg", "");
    const SharedDeck deck({.pairs = {{picture, picture}, {{.text = "Anna"}, picture}}});
    const QByteArray pdf = pdfOf(PrintJob::of(CardSource(deck).whole(), {{folder.path()}}));
    EXPECT_EQ(pdf.count("/Subtype /Image"), 1);
    EXPECT_TRUE(pdf.contains("/Height 603\n")); // 55 mm less the frame, at 300 dots an inch.
    EXPECT_TRUE(pdf.contains("/FontFile2"));
}

TEST_F(Printing, AFailedOrCancelledPdfLeavesNoFile) {
    const PrintJob job{std::make_shared<NotingArt>(), {0, 1}};
    EXPECT_THROW(writePdf(job, folder.filePath("absent/cards.pdf")), FileError);
    writePdf(job, folder.filePath("cards.pdf"), Cancelled(true));
    const FileSizeLimit full(100);
    EXPECT_THAT([&] { writePdf(job, folder.filePath("cards.pdf")); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr(sizeLimitReason)));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

} // namespace
} // namespace cardmatch
