#include "page_view.h"

#include "page_requests.h"
#include "page_saves.h"
#include "titles.h"

namespace cardmatch {
namespace {

Json faceView(Face face, std::span<const Pair> pairs, const CardSource& source) {
    if (!source.deck()) {
        return {{"code", playingCardOf(face).code()}};
    }
    const Side& side = sideOf(pairs, face);
    Json json{{"showsText", side.showsText()},
              {"hasSound", !side.sound.empty()},
              {"isPhoto", isPhoto(side.picture)}};
    if (side.kind != Side::Kind::Sound) {
        json["text"] = side.text;
    }
    if (side.hasPicture()) {
        json["picture"] = side.picture;
    }
    if (const std::string language = languageOf(*source.deck(), pairs, face); !language.empty()) {
        json["language"] = language;
    }
    return json;
}

Json cardView(const GameController& game, Place place, const FaceNamer& nameOf,
              std::span<const Pair> pairs) {
    constexpr std::array statuses{"down", "open", "matched", "empty", "waiting"};
    const Table& table = game.table();
    const Spot& spot = table.spots[place];
    Json json; // A list in braces would allocate an array for each member.
    json["status"] = statuses.at(static_cast<int>(spot.status));
    json["name"] = CardNames::spot(table, place, nameOf);
    json["description"] = CardNames::description(table, place, game.showsNumbers());
    json["number"] = game.showsNumbers() ? place + 1 : 0;
    json["hasSecondBack"] = !table.hasSecondBack.empty() && table.hasSecondBack[place];
    if (spot.card) {
        json["face"] = faceView(spot.card->face, pairs, game.setup().source);
    }
    if (const auto found = table.foundAt(place)) {
        json["partner"] = found->partnerOf(place);
        json["owner"] = table.hasRivals() ? Json(found->by) : Json();
    }
    return json;
}

Json seatsView(const GameController& game) {
    const Table& table = game.table();
    const Texts names = PlayerTitles::names(game.setup().players);
    Json seats = Json::array();
    for (Seat seat = 0; game.setup().showsSeats() && seat < table.seating.seats; ++seat) {
        seats.push_back({{"name", names[seat]},
                         {"pairs", table.pairsOf(seat)},
                         {"shade", shadeOf(colorsOf(game.setup().players)[seat])},
                         {"hasHelper", game.setup().players[seat].hasHelper},
                         {"label", GameWords::seat(game, seat)},
                         {"isLit", table.playsOrHasWon(seat)}});
    }
    return seats;
}

Json extentView(Extent extent) {
    return {{"width", extent.width}, {"height", extent.height}};
}

Json sourceView(const CardSource& source) {
    const auto [pairs, first, second] = source.samplePair();
    return {
        {"id", source.id()},
        {"title", GameTitles::title(Setup{source}.board())},
        {"goal", GameTitles::goal(source)},
        {"isDeck", source.deck() != nullptr},
        {"sizes", source.boardSizes()},
        {"usual", source.usualPairs()},
        {"sample", Json::array({faceView(first, pairs, source), faceView(second, pairs, source)})}};
}

} // namespace

std::string languageOf(const SharedDeck& deck, std::span<const Pair> pairs, Face face) {
    return sideOf(pairs, face).showsText() ? deck.whole().voices.at(face % 2).language : "";
}

Json boardView(const GameController& game, Viewport viewport, const FaceNamer& nameOf,
               std::span<const Pair> pairs, const std::optional<Table>& shown) {
    const Table& table = game.table();
    const Layout layout = Layout::of(table.grid, viewport);
    Json view{{"title", GameTitles::game(game.setup())},
              {"isDeck", !pairs.empty()},
              {"matchesByColor", game.setup().source.matchesByColor()},
              {"card", extentView(layout.card)},
              {"slot", extentView(layout.slot)},
              {"gap", layout.gap},
              {"isRound", game.setup().isRound},
              {"counters", GameWords::counters(game)},
              {"advice", GameWords::advice(game)},
              {"seats", seatsView(game)},
              {"ignoresPicks", game.ignoresPicks()}};
    for (int row = 0; row < table.grid.rows(); ++row) {
        view["rows"].push_back(table.grid.columnsIn(row));
    }
    for (Place place = 0; place < table.grid.places(); ++place) {
        const bool isKnown =
            shown && shown->grid == table.grid && shown->spots[place] == table.spots[place];
        view["cards"].push_back(isKnown ? Json() : cardView(game, place, nameOf, pairs));
    }
    if (const auto wait = game.wait(); wait && !game.isPaused()) {
        view["wait"] = {{"length", wait->length.count()}, {"remaining", wait->remaining.count()}};
    }
    if (const auto place = game.pointedAt()) {
        view["pointedAt"] = *place;
    }
    return view;
}

Json inputView(const GameController& game, const Input& input) {
    constexpr std::array kinds{"again",    "larger", "reward", "practice", "hand-in",
                               "progress", "copy",   "review", "close"};
    const Lit lit = input.lit();
    Json view{{"focus", targetView(input.focus())},
              {"cursor", input.cursor()},
              {"marksFocus", input.marksFocus()},
              {"lit", {{"cards", lit.cards}, {"isRow", lit.isRow}}},
              {"isSimple", input.isSimple()},
              {"scans", game.pace().scans()},
              {"showsMessage", input.showsMessage()},
              {"takesAnswers", input.takesAnswers()},
              {"answers", Json::array()}};
    for (const Answer answer : input.answers()) {
        view["answers"].push_back({{"index", answer},
                                   {"kind", kinds.at(static_cast<int>(answer))},
                                   {"label", GameWords::answer(game, answer)},
                                   {"isLit", answer == lit.answer}});
    }
    if (const auto& shown = input.showpiece()) {
        view["showpiece"] = {{"picture", shown->picture}, {"name", shown->name}};
    }
    if (const auto place = input.pressedCard()) {
        view["pressed"] = *place;
    }
    if (const auto resting = input.resting()) {
        view["resting"] = targetView(resting->target);
    }
    return view;
}

Json facesView(std::span<const Pair> pairs, const CardSource& source) {
    Json faces = Json::array();
    for (Face face = 0; face < 2 * std::ssize(pairs); ++face) {
        faces.push_back(faceView(face, pairs, source));
    }
    return faces;
}

Json guessView(const ShownGuess& guess, Time now, Extent board) {
    const CalloutScale scale = CalloutScale::of(board);
    Json view{{"places", guess.places()},
              {"smallType", scale.smallType},
              {"largeType", scale.largeType},
              {"margin", scale.margin},
              {"words", extentView(scale.words)}};
    if (const auto end = guess.end()) {
        view["endsIn"] = (*end - now).count();
    }
    return view;
}

Json calloutsView(std::span<const Callout> callouts) {
    Json view = Json::array();
    for (const Callout& callout : callouts) {
        const Box middle = callout.card.withSize({});
        view.push_back({{"x", callout.box.x},
                        {"y", callout.box.y},
                        {"card-x", middle.x - callout.box.x},
                        {"card-y", middle.y - callout.box.y}});
    }
    return view;
}

Json menuView(const GameController& game, const PageSources& sources,
              std::span<const SavedGame> others, std::vector<Player> seats) {
    seats.resize(Seating::mostSeats);
    Json menu{{"choice", PageSources::choiceOf(game.setup())},
              {"players", playersToJson(seats)},
              {"wayOut", GameWords::wayOut()},
              {"unfinished", Json::array()},
              {"longestName", Player::longestName},
              {"highestDeal", highestDealNumber}};
    for (const CardSource& source : sources.all()) {
        menu["sources"].push_back(sourceView(source));
    }
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        menu["seats"].push_back(PlayerTitles::unnamed(seat));
    }
    for (const Level level : allLevels) {
        menu["levels"].push_back({{"kind", levelName(level)},
                                  {"title", PlayerTitles::computer(level)},
                                  {"manner", PlayerTitles::manner(level)}});
    }
    for (const SavedGame& saved : others) {
        menu["unfinished"].push_back(
            {{"id", PageSaves::keyOf(saved)}, {"title", GameTitles::saved(saved.record)}});
    }
    return menu;
}

Json colorsView(const Json& request) {
    std::vector<Player> players = playersFromJson(member(request, "players"));
    if (const auto seat = numberOf(member(request, "changing"), 0, std::ssize(players) - 1)) {
        players[*seat].color = nextColor(players, static_cast<Seat>(*seat));
    }
    Json view = Json::array();
    for (const Color color : colorsOf(players)) {
        view.push_back({{"name", colorNames.at(static_cast<int>(color))},
                        {"title", PlayerTitles::color(color)},
                        {"shade", shadeOf(color)}});
    }
    return view;
}

Json recordsView(const PersonalRecords& records, const PageSources& sources, Day today) {
    Json view{{"records", Json::array()}};
    for (const CardSource& source : sources.all()) {
        for (int pairs = fewestPairs, most = source.mostPairs(); pairs <= most; ++pairs) {
            const Board board = Setup{.source = source, .pairs = pairs}.board();
            if (const auto best = records.bestOn(board)) {
                view["records"].push_back({{"title", GameTitles::board(board)}, {"best", *best}});
            }
        }
    }
    if (const Setup daily = dailyDeal(today); sources.all().front() == daily.source) {
        // A streak is alive until the day is over.
        const Day yesterday = std::chrono::sys_days(today) - std::chrono::days(1);
        const int streak = std::max(records.streakUpTo(today), records.streakUpTo(yesterday));
        view["daily"] = {{"choice", PageSources::choiceOf(daily)},
                         {"title", DailyWords::title(today)},
                         {"streak", streak > 0 ? DailyWords::streak(streak) : ""}};
    }
    return view;
}

} // namespace cardmatch
