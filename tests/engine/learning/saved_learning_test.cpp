#include "learner.h"
#include "progress_digest.h"
#include "saved_learning.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

std::string roundWith(const std::string& pairs, const std::string& picks) {
    return std::string(R"({"day":"2027-01-15","id":"r1","pairs":")")
        .append(pairs)
        .append(R"(","picks":")")
        .append(picks)
        .append(R"(","version":1,"when":"2027-01-14T23:30:00.000Z"})");
}

TEST(SavedRound, IsCheckedAsAReplay) {
    const std::string text = roundWith("x y z", "0 3 3 2");
    EXPECT_EQ(roundText(parseRound(text).value.value_or(Round())), text);
    for (const char* picks : {"", "0", "0 2", "0 1 0 1", "0 1 2 1", "0 7", "0 -1"}) {
        EXPECT_FALSE(parseRound(roundWith("x y z", picks)).value) << picks;
    }
    for (const char* pairs : {"x", "x x y", "a b c d e f g h i j k l m"}) {
        EXPECT_FALSE(parseRound(roundWith(pairs, "0 1")).value) << pairs;
    }
    EXPECT_TRUE(parseRound(R"({"version":2})").isNewer);
}

TEST(SavedResult, HoldsItsDeckAndOnlyThatDecksRounds) {
    Learner learner(numberedWords(5));
    learner.finishRound();
    const Result result{"Ann", numberedWords(5), distinctRounds(learner.stored)};
    Result withOthers = result;
    withOthers.rounds.push_back(parseRound(roundWith("x y", "0 1")).value.value_or(Round()));
    EXPECT_EQ(parseResult(resultText(withOthers), asWritten).value, result);

    withOthers.deck = numberedWords(600);
    EXPECT_EQ(parseResult(resultText(withOthers), asWritten).value,
              (Result{"Ann", numberedWords(600), result.rounds}));
    withOthers.rounds.front().picks.push_back(0);
    EXPECT_FALSE(parseResult(resultText(withOthers), asWritten).value);
}

TEST(Digest, VersionOneIsWrittenAsItWasRead) {
    const std::string stored = "12usWl431VGS55XkWzET302Img55W";
    const Deck deck = numberedWords(4);
    const Lesson lesson(SharedDeck(deck), parseDigest(stored, deck).value.value_or(Progress()));
    EXPECT_EQ(lesson.word(0).right, 3);
    EXPECT_EQ(lesson.word(0).lastAnswered, LocalDay(std::chrono::days(20833)));
    EXPECT_FALSE(lesson.word(1).last);
    EXPECT_EQ(lesson.word(2).wrong, 2);
    EXPECT_EQ(digestOf(lesson), stored);
}

TEST(Digest, KeepsEachWordsStateWithinScormsLimit) {
    const Deck deck = numberedWords(400);
    Learner learner(deck);
    for (int round = 0; round < 60; ++round) {
        if (round % 20 == 0) {
            learner.guess(0, 1);
        }
        learner.finishRound();
        learner.game.reset();
        const Lesson& lesson = *learner.game.lesson();
        const std::string digest = digestOf(lesson);
        ASSERT_LE(digest.size(), 4096U);
        if (round % 20 != 0 || round > 20) {
            continue;
        }
        const Lesson kept(lesson.deck(), parseDigest(digest, deck).value.value_or(Progress()));
        for (const std::size_t index : lesson.words()) {
            EXPECT_EQ(kept.word(index).last, lesson.word(index).last);
            EXPECT_EQ(kept.word(index).wrong, lesson.word(index).wrong);
            EXPECT_EQ(kept.word(index).due(), lesson.word(index).due());
        }
    }
    EXPECT_GT(learner.summary().known, mostDigestWords);
    EXPECT_FALSE(parseDigest("1abc", deck).value);
    EXPECT_TRUE(parseDigest("2", deck).isNewer);
}

} // namespace
} // namespace cardmatch
