#include "../../../data/decks/words.h"
#include "deck_deal.h"
#include "deck_fixture.h"
#include "shipped_words.h"

#include <QTranslator>

#include <set>

namespace cardmatch {
namespace {

class ShippedDecks : public testing::Test {
protected:
    QTemporaryDir home;
    DeckLibrary library{DeckFolders::under(home.path()),
                        [](const StorageNotice&) { ADD_FAILURE() << "A deck is damaged."; }};
};

class Shouting final : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* context, const char* text, const char* /*comment*/,
                                    int /*count*/) const override {
        return QString(context) == "ShippedDecks" ? QString(text).toUpper() : QString();
    }
};

TEST_F(ShippedDecks, EachFillsABoardOfSixteenPairsAndHasItsPictures) {
    std::vector<std::string> ids;
    for (const DeckEntry& entry : library.list()) {
        ids.push_back(entry.id);
        const Deck deck = library.find(entry.id).value();
        EXPECT_GE(largestBoard(deck), 16) << entry.id;
        for (const Pair& pair : deck.pairs) {
            const QString picture = QString::fromStdString(pair.first.picture);
            EXPECT_TRUE(picture.isEmpty() || !library.folders().findMedia(picture).isEmpty());
        }
    }
    EXPECT_THAT(ids, testing::ElementsAre("animals", "fruit", "shapes", "sums", "times-tables"));
}

TEST_F(ShippedDecks, TheArithmeticIsRight) {
    for (const char* id : {"sums", "times-tables"}) {
        const Deck deck = library.find(id).value();
        for (const Pair& pair : deck.pairs) {
            const QStringList terms = QString::fromStdString(pair.first.text).split(' ');
            const int left = terms.at(0).toInt();
            const int right = terms.at(2).toInt();
            EXPECT_EQ(pair.second.text,
                      std::to_string(terms.at(1) == "+" ? left + right : left * right));
        }
    }
}

TEST_F(ShippedDecks, TranslatorsGetExactlyTheirWords) {
    std::set<std::string> used;
    for (const DeckEntry& entry : library.list()) {
        const Deck deck = library.find(entry.id).value();
        used.insert(deck.title);
        for (const Pair& pair : deck.pairs) {
            if (pair.first.hasPicture()) {
                used.insert({pair.first.text, pair.second.text});
            }
        }
    }
    EXPECT_EQ(used, std::set<std::string>(shippedWords.begin(), shippedWords.end()));
}

TEST_F(ShippedDecks, TheyLoadInTheApplicationsLanguage) {
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    Shouting shouting;
    QCoreApplication::installTranslator(&shouting);
    EXPECT_EQ(library.list().front().title, "ANIMALS");
    const Deck deck = library.find("animals").value();
    EXPECT_EQ(deck.title, "ANIMALS");
    EXPECT_EQ(deck.pairs.front().second.text, "CAT");
}

} // namespace
} // namespace cardmatch
