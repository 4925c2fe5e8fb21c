#include "page_game.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using testing::HasSubstr;

/// A tab of a page, with a text for the browser's storage.
class Tab : public testing::Test {
protected:
    /// As after a reload, or a crash: nothing is told beforehand.
    void open(const Json& settings = Json::object(), int width = 360, int height = 500) {
        page.emplace(
            Json{{"offersGames", true}, {"start", start}},
            [](const std::string& text) { return text; }, [this] { return decks; });
        send("begin",
             {{"stored", stored}, {"settings", settings}, {"width", width}, {"height", height}});
    }

    Json ask(const char* action, Json request = Json::object()) {
        request.update({{"do", action}, {"now", now}, {"date", now}});
        return page->answer(request);
    }

    void send(const char* action, const Json& request = Json::object()) {
        view = ask(action, request);
        stored = view.value("store", stored);
    }

    void activate(const char* kind, int index) {
        now += 1000;
        send("activate", {{"target", {{"kind", kind}, {"index", index}}}});
    }

    /// Whoever starts finds every pair.
    void win() {
        const Json choice = ask("menu")["choice"];
        const Deal deal = CardSource().deal(choice["deal"], choice["pairs"]).deal;
        std::multimap<MatchKey, Place> places;
        for (Place place = 0; place < deal.grid.places(); ++place) {
            places.emplace(deal.cards[place].key, place);
        }
        for (const auto& [key, place] : places) {
            activate("card", place);
        }
    }

    static Json two() {
        return Json::array(
            {{{"kind", "human"}, {"name", "Ann"}}, {{"kind", "human"}, {"name", "Ben"}}});
    }

    Json start{{"source", "classic"}, {"pairs", 3}, {"deal", 7}};
    Json decks = Json::array();
    std::optional<PageGame> page;
    std::string stored;
    Json view;
    int now = 0;
};

TEST_F(Tab, ShowsNoHiddenCardAndStoresNothingForALook) {
    open();
    EXPECT_EQ(stored, "");
    EXPECT_EQ(view["cards"][1], (Json{{"status", "down"},
                                      {"name", "Row 1, column 2, face down"},
                                      {"description", ""},
                                      {"number", 0},
                                      {"hasSecondBack", false}}));
    EXPECT_EQ(view["say"],
              "New deal. 6 cards in 2 rows. Classic. Find two cards of the same rank.");
    activate("card", 1);
    EXPECT_EQ(view["cards"][0], nullptr);
    EXPECT_EQ(view["cards"][1]["status"], "open");
}

TEST_F(Tab, KeepsTheTallyAndWhoStarts) {
    start["players"] = two();
    for (int game = 0; game < 4; ++game) {
        open();
        EXPECT_EQ(view["seats"][game % 2]["isLit"], true);
        win();
    }
    EXPECT_EQ(view["outcome"]["notes"][0], "Games won: Ben\u00a02, Ann\u00a02.");
    activate("answer", 0);
    win();
    activate("answer", 0);
    open();
    EXPECT_EQ(view["seats"][1]["isLit"], true);
}

TEST_F(Tab, KeepsTheNamesOfThoseWhoSitOut) {
    open();
    send("start", {{"choice", {{"players", two()}}}});
    send("start", {{"choice", {{"players", Json::array({two()[0]})}}}});
    open();
    EXPECT_EQ(ask("menu")["players"][1]["name"], "Ben");
}

TEST_F(Tab, KeepsAnOpenCardWithItsRows) {
    open();
    const Json rows = view["rows"];
    activate("card", 4);
    const Json card = view["cards"][4];
    open(Json::object(), 900, 400);
    EXPECT_EQ(view["cards"][4], card);
    EXPECT_EQ(view["rows"], rows);
    EXPECT_EQ(view["lastGame"], "");
    EXPECT_EQ(ask("menu")["unfinished"], Json::array());
}

TEST_F(Tab, AFirstLookSetsNoRecordAfterAReloadOrAReset) {
    open({{"firstLook", 3000}});
    const std::string afterTheLook = stored;
    open();
    win();
    EXPECT_EQ(view["outcome"]["notes"].back(), "A game with help sets no record.");

    stored = afterTheLook;
    open();
    send("reset");
    open();
    send("start", {{"choice", start}});
    win();
    EXPECT_EQ(view["outcome"]["notes"].back(), "A replay sets no record.");
}

TEST_F(Tab, StrayOpeningsPushOutNoGame) {
    open();
    activate("card", 0);
    activate("card", 1);
    for (int deal = 0; deal < 2 * unfinishedKept; ++deal) {
        send("reset");
        activate("card", 0);
    }
    open();
    EXPECT_EQ(ask("menu")["unfinished"].size(), 1U);
}

TEST_F(Tab, StandsStillWhileEitherADialogOrAHiddenTabHoldsIt) {
    open({{"firstLook", 3000}});
    send("dialog", {{"isOn", true}});
    send("hidden", {{"isOn", true}});
    send("dialog", {{"isOn", false}});
    EXPECT_FALSE(view.contains("wakeIn"));
    send("hidden", {{"isOn", false}});
    EXPECT_EQ(view["wait"]["remaining"], 3000);
}

TEST_F(Tab, GivesAForeignWordItsLanguage) {
    decks = Json::parse(
        R"([{"id": "d", "title": "D", "voices": [{"language": "es"}, {"language": "es"}],
        "pairs": [["sí", "sí"], ["no", "no"]]}])");
    start = {{"source", "d"}};
    open();
    activate("card", 0);
    const Json face = view["cards"][0]["face"];
    EXPECT_EQ(face["language"], "es");
    EXPECT_EQ(view["say"], "\uFFF9" + face["text"].get<std::string>() + "\uFFFAes\uFFFB.");
}

TEST_F(Tab, TellsTheWayOutOfSimpleModeAtEachStart) {
    open({{"simple", true}});
    EXPECT_THAT(view["say"], HasSubstr("Ctrl+Backspace"));
    EXPECT_THAT(view["remark"], HasSubstr("top left corner"));
    activate("card", 0);
    EXPECT_EQ(view["remark"], "");
}

TEST_F(Tab, TakesNonsenseForTheUsual) {
    stored = R"({"version": 1, "choice": {"starter": 5}, "tally": {"wins": 3}, "seats": 7})";
    open({{"missTime", -1}, {"missEnd", 4}});
    EXPECT_EQ(view["pace"]["missTime"], 3000);
    EXPECT_EQ(view["pace"]["missEnd"], "timer");
    activate("card", 999);
    activate("answer", 999);
    EXPECT_EQ(view["say"], "");
}

} // namespace
} // namespace cardmatch
