#include "command_run.h"
#include "deck_fixtures.h"

#include <QDateTime>
#include <QJsonArray>

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using testing::HasSubstr;

class Themes : public testing::Test, public ThemeShelf {
public:
    static QJsonArray listed() {
        return CommandRun({"themes", "--json"}).json()["themes"].toArray();
    }

    static QJsonObject entry(const QString& name) {
        for (const auto& theme : listed()) {
            if (theme.toObject()["name"] == name) {
                return theme.toObject();
            }
        }
        ADD_FAILURE() << name.toStdString() << " is not listed";
        return {};
    }

    static std::string reason(const QString& name) {
        const QJsonObject theme = entry(name);
        EXPECT_EQ(theme["usable"].toBool(), !theme.contains("reason"));
        return theme["reason"].toString().toStdString();
    }
};

TEST_F(Themes, BuiltInDecksComeFirstAndNamesAreUnique) {
    addKde("twin", "Twin, the deck");
    addGnome("twin");
    addGnome("Карты");
    std::vector<std::string> names;
    for (const auto& theme : listed()) {
        names.push_back(theme.toObject()["name"].toString().toStdString());
        EXPECT_TRUE(theme.toObject()["usable"].toBool()) << names.back();
    }
    EXPECT_THAT(names, testing::ElementsAre("traditional", "large-index", "gnome-twin", "kde-twin",
                                            "gnome-карты"));
    EXPECT_EQ(entry("kde-twin")["title"], "Twin, the deck");
}

TEST_F(Themes, TheUsersDeckHidesTheSystems) {
    addGnome("plain");
    addGnome("plain", {}, "home");
    EXPECT_EQ(listed().size(), 3);
    EXPECT_EQ(entry("gnome-plain")["path"], path("home/aisleriot/cards/plain.svg"));
}

TEST_F(Themes, EachFaultHasItsReason) {
    addGnome("short", {.missing = "heart_queen"});
    addGnome("blank", {.blank = "spade_3"});
    addGnome("twins", {.copyOfClubAce = "heart_5"});
    addGnome("torn", {.tornBack = true});
    write("system/aisleriot/cards/cut.svg", DeckDesign().svg(false).left(900));
    write("system/aisleriot/cards/empty.svgz", "");
    write("system/carddecks/svg-gone/index.desktop", "SVG=gone.svgz\n");
    for (int run = 0; run < 2; ++run) { // The second is from the cache.
        EXPECT_THAT(reason("gnome-short"), HasSubstr("lacks 1 of"));
        EXPECT_THAT(reason("gnome-blank"), HasSubstr("Nothing shows on 1 of"));
        EXPECT_THAT(reason("gnome-twins"), HasSubstr("no telling 2 of"));
        EXPECT_THAT(reason("gnome-torn"), HasSubstr("missing from 1 of"));
        EXPECT_THAT(reason("gnome-cut"), HasSubstr("not SVG"));
        EXPECT_THAT(reason("gnome-empty"), HasSubstr("not SVG"));
        EXPECT_THAT(reason("kde-gone"), HasSubstr("file is missing"));
    }
    EXPECT_THAT(CommandRun({"themes"}).out, HasSubstr("Short cannot be used. Its file lacks 1"));
}

TEST_F(Themes, OnlyRedAndBlackSuitsFitTheColorGame) {
    addGnome("two");
    addGnome("four", {.suitColors = {"green", "blue", "red", "black"}});
    addGnome("crossed", {.suitColors = {"red", "black", "red", "black"}});
    EXPECT_EQ(entry("gnome-two")["fits_color_game"], true);
    EXPECT_EQ(entry("gnome-four")["fits_color_game"], false);
    EXPECT_EQ(entry("gnome-crossed")["fits_color_game"], false);
}

TEST_F(Themes, AVerdictIsKeptUntilTheFileChanges) {
    const QString name = "system/aisleriot/cards/plain.svg";
    const auto writeDated = [&](const QByteArray& content, int seconds) {
        write(name, content);
        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::Append));
        file.setFileTime(QDateTime::fromSecsSinceEpoch(seconds), QFile::FileModificationTime);
    };
    const QByteArray good = DeckDesign().svg(false);
    writeDated(good, 1000);
    EXPECT_EQ(reason("gnome-plain"), "");
    writeDated(QByteArray(good.size(), 'x'), 1000);
    EXPECT_EQ(reason("gnome-plain"), "");
    writeDated(QByteArray(good.size(), 'x'), 2000);
    EXPECT_THAT(reason("gnome-plain"), HasSubstr("not SVG"));
}

TEST_F(Themes, ADamagedOrUnwritableCacheDoesNoHarm) {
    addGnome("plain");
    EXPECT_EQ(reason("gnome-plain"), "");
    const QStringList files = QDir(path("cache/card-match/themes")).entryList(QDir::Files);
    ASSERT_EQ(files.size(), 1);
    write("cache/card-match/themes/" + files.first(), "damaged");
    EXPECT_EQ(reason("gnome-plain"), "");
    ASSERT_TRUE(QDir(path("cache/card-match")).removeRecursively());
    write("cache/card-match", "a file in the folder's place");
    EXPECT_EQ(reason("gnome-plain"), "");
}

TEST_F(Themes, TheOptionTakesANameInAnyCaseOrATitle) {
    addKde("plain", "Very Plain");
    const auto chosen = [](const QStringList& arguments) {
        return CommandRun(arguments).window.value_or(WindowOptions{.theme = "no window"}).theme;
    };
    for (const char* name : {"KDE-Plain", "very plain", "plain"}) {
        EXPECT_EQ(chosen({"--theme", name}), "kde-plain");
    }
    EXPECT_EQ(chosen({"--theme", "Large-Index"}), "large-index");
    EXPECT_EQ(chosen({"--theme", "traditional"}), "");
    EXPECT_EQ(chosen({}), std::nullopt);
}

TEST_F(Themes, AnUnknownNameIsWrongUsage) {
    const CommandRun run({"--theme", "nothing"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("card-match themes"));
    EXPECT_FALSE(run.window);
}

} // namespace
} // namespace cardmatch
