#include "atomic_file.h"
#include "storage.h"
#include "store_fixture.h"

namespace cardmatch {
namespace {

using testing::ElementsAre;

/// Each Storage stands for a window.
class People : public StoreFixture {
protected:
    static QStringList titles(const Storage& storage) {
        QStringList names;
        for (const Person& person : storage.people()) {
            names.append(person.title());
        }
        return names;
    }

    static std::vector<std::string> unfinishedIds(const std::vector<SavedGame>& games) {
        std::vector<std::string> ids;
        std::ranges::transform(games, std::back_inserter(ids), &SavedGame::id);
        return ids;
    }

    static Settings withMissTime(int milliseconds) {
        return {.preferences = {.pace = {.missTime = Time(milliseconds)}}};
    }

    int argc = 0;
    QCoreApplication application{argc, nullptr};
};

TEST_F(People, VersionOneStillLoads) {
    const QString own = "data/people/0123456789abcdef0123456789abcdef/";
    for (const QString& name :
         QStringList{"data/people.jsonl", own + "settings.json", own + "choices.json"}) {
        putFixture(name);
    }
    const Storage storage(folders, "ZOË");
    EXPECT_EQ(titles(storage), (QStringList{"Me", "Zoë"}));
    EXPECT_EQ(storage.person().color, Color::Pink);
    EXPECT_EQ(storage.settings().preferences.pace.missTime, Time(5000));
    EXPECT_EQ(storage.choices(), (Choices{"deck",
                                          "animals",
                                          {{.name = "Zoë"}, {Level::Easy}},
                                          false,
                                          {{"deck animals", 6}, {"pinochle", 8}}}));
}

TEST_F(People, ChoicesOfVersionTwoStillLoad) {
    putFixture("data/choices.json");
    const std::vector<Player> five{
        {.name = "Ann"}, {.name = "Ben"}, {}, {Level::Easy}, {Level::Hard}};
    EXPECT_EQ(Storage(folders).choices(), (Choices{"classic", "", five, true, {{"classic", 12}}}));
}

TEST_F(People, WhatWasStoredStaysTheFirstPersonsAndUnchanged) {
    const QStringList released{"config/settings.json", "data/current.jsonl",
                               "data/history/000001.jsonl"};
    for (const QString& name : released) {
        putFixture(name);
    }
    {
        Storage ann(folders, "Ann");
        EXPECT_TRUE(ann.unfinished().empty());
        EXPECT_EQ(ann.settings().preferences.pace, Pace());
        EXPECT_EQ(ann.settings().preferences.theme, "Oxygen");
        ann.save(sampleGame(1, 0, 3));
        ann.save(sampleGame(2, 1, 0));
        ann.changeSettings(withMissTime(100), {});
    }
    for (const QString& name : released) {
        EXPECT_EQ(contentOf(home.filePath(name)), contentOf(FIXTURES "/" + name));
    }
    const Storage plain(folders);
    EXPECT_TRUE(plain.person().isFirst());
    EXPECT_EQ(plain.unfinished().size(), 1U);
    const Storage ann(folders, "ann");
    EXPECT_THAT(unfinishedIds(ann.unfinished()), ElementsAre("2"));
    EXPECT_EQ(ann.settings().preferences.pace.missTime, Time(100));
}

TEST_F(People, TheOneWhoWasChosenPlaysAtTheNextStartUnderAnyName) {
    {
        Storage storage(folders);
        storage.choosePerson(storage.addPerson(Person::newcomer("Ann", storage.people())));
        storage.save(sampleGame(2, 1, 0));
        storage.changePerson({storage.person().id, "Annie", Color::Teal});
    }
    const Storage next(folders);
    EXPECT_EQ(next.person().name, "Annie");
    EXPECT_EQ(next.unfinished().size(), 1U);
}

TEST_F(People, RestoringDefaultsLeavesThePaceOfOthers) {
    Storage(folders).changeSettings({.preferences = {.pace = {Time(100)}, .showClock = true}}, {});
    Storage(folders, "Ann").restorePreferences();
    EXPECT_EQ(Storage(folders).settings(), withMissTime(100));
}

TEST_F(People, TwoWindowsAddEachNameOnce) {
    Storage one(folders);
    Storage two(folders);
    const Person ann = one.addPerson(Person::newcomer("Ann", one.people()));
    EXPECT_EQ(two.addPerson(Person::newcomer("ann", two.people())), ann);
    EXPECT_NE(two.addPerson(Person::newcomer("Ben", two.people())).color, ann.color);
    one.refresh();
    one.finishWork();
    EXPECT_EQ(titles(one), (QStringList{"Me", "Ann", "Ben"}));
}

TEST_F(People, RemovingTakesOnlyTheirGamesAndWhoeverPlaysOnComesBack) {
    Storage ann(folders, "Ann");
    Storage parent(folders);
    ann.save(sampleGame(1, 1, 0));
    parent.save(sampleGame(2, 1, 0));
    ann.finishWork();
    parent.removePerson(ann.person());
    parent.removePerson(parent.person());
    EXPECT_EQ(titles(parent), QStringList{"Me"});
    EXPECT_FALSE(QDir(folders.of(ann.person()).data).exists());
    EXPECT_THAT(unfinishedIds(games().unfinished()), ElementsAre("2"));

    ann.save(sampleGame(3, 1, 0));
    ann.finishWork();
    EXPECT_THAT(unfinishedIds(Storage(folders, "Ann").unfinished()), ElementsAre("3"));
}

TEST_F(People, ADamagedLineIsKeptAsideAndTheOthersStay) {
    const QByteArray content = contentOf(FIXTURES "/data/people.jsonl") +
                               R"({"version":1,"id":"../..","name":"Eve","color":"red"})";
    put("data/people.jsonl", content);
    EXPECT_EQ(PeopleStore(folders, notify).load().size(), 2U);
    expectKeptAside(Kind::Damaged, content);
}

TEST_F(People, SomeoneWhoCannotBeStoredStillPlaysApart) {
    put("data", "a file in the folder's place");
    Storage ann(folders, "Ann");
    QStringList told;
    QObject::connect(&ann, &Storage::noticed, [&](const QString& text) { told.append(text); });
    ann.finishWork();
    EXPECT_EQ(ann.person().name, "Ann");
    EXPECT_TRUE(told.join(' ').contains("list of people"));
}

TEST_F(People, SimpleModeThatWasEveryonesGoesToWhoeverPlayedLast) {
    const QString id = Storage(folders, "Tom").person().id;
    makeFolder(folders.config);
    writeAtomically(folders.config + "/settings.json",
                    R"({"version":1,"simple":true,"person":")" + id.toUtf8() + "\"}");
    for (int start = 0; start < 2; ++start) {
        Storage plain(folders);
        EXPECT_TRUE(plain.person().isFirst());
        EXPECT_FALSE(plain.settings().preferences.isSimple);
        const Storage continued(folders, {}, Storage::Opening::AsLeft);
        EXPECT_EQ(continued.person().id, id);
        EXPECT_TRUE(continued.settings().preferences.isSimple);
    }
    Storage(folders).changeSettings({.preferences = {.isSimple = true}}, {});
    EXPECT_TRUE(Storage(folders, "Me").settings().preferences.isSimple);
}

TEST_F(People, ARenamedPersonKeepsTheirSeatInOthersGames) {
    Storage(folders, "Sam").noteChoice({.players = {{.name = "Sam"}, {.name = "grandma"}}});
    Storage grandma(folders, "Grandma");
    Person renamed = grandma.person();
    renamed.name = "Nana";
    grandma.changePerson(renamed);
    EXPECT_EQ(Storage(folders, "Sam").choices().players.back().name, "Nana");
}

TEST_F(People, TwoWindowsKeepEachOthersSizes) {
    Storage one(folders);
    Storage two(folders);
    one.noteChoice({.source = pinochleRules(), .pairs = 6});
    one.finishWork();
    two.noteChoice({});
    two.finishWork();
    EXPECT_EQ(Storage(folders).choices(), (Choices{.sizes = {{"pinochle", 6}}}));
}

TEST_F(People, StrayResetsInTwoWindowsLeaveAGameThatWasNearlyWon) {
    GameStore one = games();
    GameStore two = games();
    one.save(sampleGame(1, 4, 2));
    for (DealNumber deal = 2; deal <= 9; ++deal) {
        (deal % 2 == 0 ? one : two).save(sampleGame(deal, 1, 0));
    }
    EXPECT_THAT(unfinishedIds(games().unfinished()), ElementsAre("9", "8", "7", "6", "1"));
}

} // namespace
} // namespace cardmatch
