#include "round_store.h"
#include "store_fixture.h"

namespace cardmatch {
namespace {

class StoredRounds : public StoreFixture {
protected:
    RoundStore rounds() { return {folders.data, notify}; }

    const QString file = "data/learning/2027-01-15.jsonl";
    const LocalDay day = std::chrono::year(2027) / 1 / 15;
    const Round first{"0123456789ab",
                      day - std::chrono::minutes(30),
                      day,
                      {"x", "y", "z"},
                      {0, 3, 3, 2, 0, 1, 4, 5}};
};

TEST_F(StoredRounds, VersionOneStillLoads) {
    putFixture(file);
    EXPECT_EQ(rounds().load(), std::vector{first});
}

TEST_F(StoredRounds, ARoundThatGoesOnPastMidnightCountsOnce) {
    Round begun = first;
    begun.picks.resize(2);
    begun.day -= std::chrono::days(1);
    rounds().save(begun);
    rounds().save(first);
    rounds().save(first);
    EXPECT_EQ(rounds().load(), std::vector{first});
    EXPECT_EQ(contentOf(home.filePath(file)), contentOf(FIXTURES "/" + file));
}

TEST_F(StoredRounds, DamageCostsOnlyItsLine) {
    const QByteArray damaged = contentOf(FIXTURES "/" + file) + R"({"version":1,"id":)";
    put(file, damaged);
    EXPECT_EQ(rounds().load(), std::vector{first});
    expectKeptAside(Kind::Damaged, damaged);
}

TEST_F(StoredRounds, WhatCannotBeWrittenOutlastsQuittingInAFallbackFolder) {
    const auto opened = [this] { return RoundStore(folders.data, notify, folders.fallbacks); };
    put("data/learning", "A file is in the folder's way.");
    opened().save(first);
    EXPECT_EQ(notices.at(0).fallback, folders.fallbacks.front());
    EXPECT_EQ(opened().load(), std::vector{first});

    QFile::remove(home.filePath("data/learning"));
    opened().flush();
    EXPECT_EQ(rounds().load(), std::vector{first});
}

TEST_F(StoredRounds, WhatCannotBeWrittenIsHeldAndWrittenLater) {
    put("data/learning", "A file is in the folder's way.");
    RoundStore store = rounds();
    store.save(first);
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_TRUE(notices[0].text().contains("latest rounds"));
    EXPECT_EQ(store.load(), std::vector{first});

    QFile::remove(home.filePath("data/learning"));
    store.flush();
    EXPECT_FALSE(store.isFailing());
    EXPECT_EQ(rounds().load(), std::vector{first});
}

} // namespace
} // namespace cardmatch
