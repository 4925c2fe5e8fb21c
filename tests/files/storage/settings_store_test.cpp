#include "store_fixture.h"

#include <sys/stat.h>

namespace cardmatch {
namespace {

using StoredSettings = StoreFixture;

Settings nothingDefault() {
    return {.preferences = {.pace = {.missTime = Time(1500),
                                     .missEnd = MissEnd::Pick,
                                     .firstLook = Time(5000),
                                     .matchesLeave = false,
                                     .showsOwnNumbers = true},
                            .theme = "Oxygen",
                            .table = TableKind::HighContrast,
                            .reduceMotion = true,
                            .showClock = true,
                            .playSounds = false,
                            .language = "de"},
            .windowSize = {900, 600},
            .maximized = true};
}

TEST_F(StoredSettings, EverySettingComesBackAndCanBeUndone) {
    settings().change(nothingDefault(), {});
    EXPECT_EQ(settings().load(), nothingDefault());
    settings().change({}, nothingDefault());
    EXPECT_EQ(settings().load(), Settings{});
}

TEST_F(StoredSettings, TheWaysToPlayComeBack) {
    const Settings chosen{.preferences = {.pace = {.showsNumbers = true,
                                                   .backsDiffer = true,
                                                   .holdOff = Time(300),
                                                   .dwell = Time(700),
                                                   .scanStep = Time(1500)},
                                          .showNames = true,
                                          .isSimple = true}};
    settings().change(chosen, {});
    EXPECT_EQ(settings().load(), chosen);
}

TEST_F(StoredSettings, VersionOneStillLoads) {
    putFixture("config/settings.json");
    EXPECT_EQ(settings().load(), nothingDefault());
}

TEST_F(StoredSettings, OnlyWhatChangedIsStored) {
    settings().change({.preferences = {.showClock = true}}, {});
    settings().change({.preferences = {.theme = "override", .reduceMotion = true}},
                      {.preferences = {.theme = "override"}});
    EXPECT_EQ(settings().load().preferences,
              (Preferences{.reduceMotion = true, .showClock = true}));
}

TEST_F(StoredSettings, ADamagedOrNewerFileIsKeptWhole) {
    for (const QByteArray content :
         {"", "{", "[]", "{}", R"({"version":1,"missTime":-1})", R"({"version":1,"table":"oak"})",
          R"({"version":1,"showClock":"yes"})"}) {
        put("config/settings.json", content);
        EXPECT_EQ(settings().load(), Settings{});
        expectKeptAside(Kind::Damaged, content);
    }
    const QByteArray newer = R"({"version":2,"showClock":true})";
    put("config/settings.json", newer);
    settings().change({.maximized = true}, {});
    EXPECT_EQ(settings().load(), Settings{.maximized = true});
    expectKeptAside(Kind::Newer, newer);
}

TEST_F(StoredSettings, ANamedPipeInPlaceOfTheFileIsReported) {
    QDir().mkpath(folders.config);
    ASSERT_EQ(mkfifo(qPrintable(folders.config + "/settings.json"), 0600), 0);
    EXPECT_FALSE(settings().load().maximized);
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices[0].kind, Kind::Unreadable);
}

} // namespace
} // namespace cardmatch
