#include "fitted_text.h"
#include "with_fonts.h"

#include <QFontDatabase>
#include <QImage>
#include <QPainter>

#include <random>

namespace cardmatch {
namespace {

using Lettering = WithFonts;

constexpr QRect textBox(40, 40, 120, 90);

QImage lettered(const QString& text, const QRect& box = textBox) {
    QImage image(box.size() + QSize(80, 80), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    FittedText(text, box).paint(painter, Qt::black);
    painter.end();
    return image;
}

QRect boundsOf(const QImage& image, bool (*counts)(QRgb)) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (counts(image.pixel(x, y))) {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds;
}

QRect inkIn(const QImage& image) {
    return boundsOf(image, [](QRgb pixel) { return qAlpha(pixel) > 24; });
}

QRect colorIn(const QImage& image) {
    return boundsOf(image, [](QRgb pixel) { return qRed(pixel) > qBlue(pixel) + 80; });
}

TEST_F(Lettering, OnlyTheStartOfAHugeTextIsLaidOut) {
    const auto shown = [](const QString& text) {
        return FittedText(text, textBox).lines().join(' ');
    };
    const QString longest = QString("cat ").repeated(499) + "dogs";
    EXPECT_EQ(shown(longest), longest);
    EXPECT_EQ(shown(longest + QString(" cow").repeated(250'000)), longest + "…");
    EXPECT_EQ(shown(longest.chopped(1) + "🐶"), longest.chopped(1) + "…");
}

TEST_F(Lettering, NoInkLeavesTheBox) {
    const QStringList pieces{"dog", " ",  " ",   "\n",    "WWWWWWWW", "jÅÇ", "שלום", "مرحبا",
                             "犬",  "😀", "<b>", "हिन्दी", "น้ำ",       "\t",  "ẫ̂̂̂̂̂̂",    "f"};
    std::mt19937_64 random(1);
    for (int round = 0; round < 60; ++round) {
        QString text = "j";
        for (auto count = random() % (round % 10 == 0 ? 200 : 8); count > 0; --count) {
            text += pieces.at(static_cast<qsizetype>(random() % pieces.size()));
        }
        const QRect box(40, 40, 30 + static_cast<int>(random() % 120),
                        24 + static_cast<int>(random() % 90));
        const QRect ink = inkIn(lettered(text, box));
        ASSERT_FALSE(ink.isEmpty()) << text.toStdString();
        // Glyphs land on whole pixels.
        EXPECT_TRUE(box.adjusted(-1, -1, 1, 1).contains(ink)) << text.toStdString();
    }
}

TEST_F(Lettering, AWordOrASentenceFillsTheBox) {
    for (const char* text : {"window", "The quick brown fox jumps over the lazy dog and is gone"}) {
        const QRect ink = inkIn(lettered(text));
        EXPECT_GT(ink.width(), textBox.width() * 0.8) << text;
        EXPECT_LE((ink.center() - textBox.center()).manhattanLength(), 3) << text;
    }
}

TEST_F(Lettering, WordsOfOneWidthShareABaseline) {
    const QRect ascending = inkIn(lettered("bob"));
    const QRect descending = inkIn(lettered("pop"));
    EXPECT_GT(descending.top(), ascending.top() + 4);
    EXPECT_GT(descending.bottom(), ascending.bottom() + 4);
}

TEST_F(Lettering, WrapsAtWordsBeforeBreakingOne) {
    EXPECT_EQ(FittedText("7 × 8", textBox).lines(), QStringList{"7 × 8"});
    EXPECT_EQ(FittedText("one\r\ntwo", textBox).lines(), (QStringList{"one", "two"}));
    EXPECT_EQ(FittedText("great grandmother", textBox).lines(),
              (QStringList{"great", "grandmother"}));
    const QString endless = "Donaudampfschifffahrtsgesellschaft";
    const FittedText broken(endless, textBox);
    EXPECT_GT(broken.lines().size(), 1);
    EXPECT_EQ(broken.lines().join("").remove('-'), endless);
    EXPECT_EQ(broken.lines().join("").count('-'), broken.lines().size() - 1);
    EXPECT_GT(broken.typeSize(), 11);
}

TEST_F(Lettering, MarkupIsText) {
    EXPECT_EQ(FittedText("<b>&a", textBox).lines(), QStringList{"<b>&a"});
    EXPECT_NE(lettered("a&b"), lettered("ab"));
}

TEST_F(Lettering, EmojiAreInColorAndFollowTheDirectionOfTheText) {
    if (!QFontDatabase::hasFamily("Noto Color Emoji")) {
        GTEST_SKIP() << "No font has emoji in color.";
    }
    EXPECT_GT(colorIn(lettered("😀")).width(), textBox.height() / 2);
    EXPECT_GT(colorIn(lettered("yes 😀")).left(), textBox.center().x());
    for (const char* rightToLeft : {"שלום 😀", "مرحبا 😀"}) {
        const QRect emoji = colorIn(lettered(rightToLeft));
        EXPECT_FALSE(emoji.isEmpty()) << rightToLeft;
        EXPECT_LT(emoji.right(), textBox.center().x()) << rightToLeft;
    }
}

} // namespace
} // namespace cardmatch
