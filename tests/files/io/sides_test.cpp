#include "deck_deal.h"
#include "sides.h"
#include "text_side.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

Pair words(const QString& first, const QString& second) {
    return {textSide(first), textSide(second)};
}

TEST(Sides, ThoseThatLookAlikeCountAsShared) {
    const Deck deck{.pairs = {words("2 + 2", "4"), words("1 + 3", "4"), words("bread", "pan"),
                              words("Pan", "sartén"), words("A", "a")}};
    EXPECT_EQ(largestBoard(deck), 3);
    EXPECT_THROW((void)dealDeck(deck, 1, 4), std::out_of_range);
}

// Deal numbers were given out by this expression.
TEST(Sides, EveryCharacterHasTheLikenessOfEarlierReleases) {
    for (char32_t point = 0; point < 0x20000; point = point == 0xd7ff ? 0xe000 : point + 1) {
        const std::string one = QStringView(QChar::fromUcs4(point)).toString().toStdString();
        for (const std::string& text :
             {one, std::string(" ").append(one).append("A").append(one).append(one).append("É")}) {
            const QString folded = QString::fromStdString(text).simplified().toCaseFolded();
            ASSERT_EQ(plainText(text),
                      folded.normalized(QString::NormalizationForm_C).toStdString())
                << "U+" << std::hex << static_cast<int>(point);
        }
    }
}

} // namespace
} // namespace cardmatch
