#include "page_game.h"

#include "effects.h"
#include "hint_words.h"
#include "narration.h"
#include "page_view.h"

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

constexpr CardShape playingCardShape{350.0 / 225, 350.0 / 225};

// A millisecond or so, even on a slow phone.
constexpr std::size_t positionsAtOnce = 1000;

// Both are in the order of their enumerations.
constexpr std::array missEnds{"timer", "timer-or-pick", "pick"};
constexpr std::array moves{"left",    "right", "up",     "down",  "row-start",
                           "row-end", "top",   "bottom", "first", "last"};

/// The first for a name that is not among them.
template <typename Enumeration>
Enumeration named(const Json& name, const auto& names) {
    const auto found = std::find(names.begin(), names.end(), textOf(name).value_or(""));
    return static_cast<Enumeration>(found == names.end() ? 0 : found - names.begin());
}

int countIn(const Json& request, const char* key) {
    return static_cast<int>(numberOf(member(request, key), 0, INT32_MAX).value_or(0));
}

Time timeIn(const Json& request, const char* key) {
    return Time(numberOf(member(request, key), 0, INT64_MAX).value_or(0));
}

constexpr std::array waits{std::pair{"missTime", &Pace::missTime},
                           std::pair{"firstLook", &Pace::firstLook},
                           std::pair{"holdOff", &Pace::holdOff}, std::pair{"dwell", &Pace::dwell},
                           std::pair{"scanStep", &Pace::scanStep}};

Pace paceOf(const Json& settings) {
    Pace pace{.missEnd = named<MissEnd>(member(settings, "missEnd"), missEnds)};
    for (const auto& [key, wait] : waits) {
        const auto time = numberOf(member(settings, key), 0, Pace::longestWait.count());
        pace.*wait = time ? Time(*time) : pace.*wait;
    }
    return pace;
}

Json paceView(const Pace& pace) {
    Json json{{"missEnd", missEnds.at(static_cast<int>(pace.missEnd))},
              {"longPress", Pace::longPress.count()}};
    for (const auto& [key, wait] : waits) {
        json[key] = (pace.*wait).count();
    }
    return json;
}

} // namespace

PageGame::PageGame(const Json& request, PlainText plain)
    : plain_(plain), sources_(request), start_(member(request, "start")),
      game_(sources_.setupOf(start_), {},
            {.clock = [this] { return now_; },
             .calendar = [this] { return date_; },
             .save = [this](const SavedGame& game) { save(game); }}) {}

Json PageGame::answer(const Json& request) {
    now_ = std::max(now_, timeIn(request, "now"));
    date_ = Date(timeIn(request, "date"));
    const std::string action = textOf(member(request, "do")).value_or("");
    if (action == "menu") {
        return menuView(game_, sources_, saves_.unfinished);
    }
    const std::string before = game_.gameId();
    const std::string remarked = std::exchange(remark_, {});
    std::optional<Changes> changes = action == "solve" ? solveSome() : perform(action, request);
    const std::string asked = remark_;
    if (asked.empty() &&
        (!changes || (changes->events.empty() && !changes->isNewGame && !changes->gaveHint))) {
        remark_ = remarked;
    }
    if (!changes) {
        return nullptr;
    }
    if (changes->isNewGame && action != "begin") {
        mustStore_ = true;
        if (std::ranges::count(saves_.unfinished, before, &SavedGame::id) > 0) {
            lastGame_ = before;
        }
    }
    follow(*changes);
    Json shown = view(*changes);
    shown["say"] = joined({speech(*changes), asked});
    return shown;
}

Changes PageGame::perform(std::string_view action, const Json& request) {
    if (action == "begin" || action == "fit") {
        area_ = {countIn(request, "width"), countIn(request, "height")};
    }
    if (action == "begin" || action == "load") {
        load(member(request, "stored"));
    }
    if (action == "begin" || action == "settings") {
        isSimple_ = member(member(request, "settings"), "simple") == true;
        Changes changes = game_.setPace(paceOf(member(request, "settings")));
        return action == "begin" ? resume(saves_.current) : changes;
    }
    if (action == "fit") {
        return game_.fitTo(room());
    }
    if (action == "pause") {
        return game_.setPaused(member(request, "paused") == true);
    }
    if (action == "buttons") {
        return game_.offerButtons(countIn(request, "count"));
    }
    return action == "advance" ? game_.advance() : play(action, request);
}

Changes PageGame::play(std::string_view action, const Json& request) {
    const Table& table = game_.table();
    const Place place = std::min(countIn(request, "place"), table.grid.places() - 1);
    const Scene scene = Scene::of(game_, nameOf_, cursor_.place);
    if (action == "pick" || action == "focus") {
        cursor_ = place == cursor_.place ? cursor_ : Cursor{place};
        return action == "pick" && now_ >= deafUntil_ ? game_.pick(place) : Changes();
    }
    if (action == "switch") {
        return now_ >= deafUntil_ && (!table.isOver() || hearsResult()) ? game_.pressSwitch()
                                                                        : Changes();
    }
    if (action == "move") {
        cursor_ = cursor_.moved(table.grid, named<Cursor::Move>(member(request, "to"), moves));
    } else if (action == "hint" && game_.hintRefusal()) {
        remark_ = HintWords::refusal(*game_.hintRefusal());
    } else if (action == "hint") {
        return game_.askForHint();
    } else if (action == "say-row") {
        remark_ = Narration::row(scene);
    } else if (action == "say-score") {
        remark_ = Narration::score(table, scene.players);
    } else if (action == "say-guess") {
        remark_ = Narration::guess(game_.lastGuess(), scene);
    }
    return deal(action, request);
}

Changes PageGame::deal(std::string_view action, const Json& request) {
    if (action == "reset") {
        return game_.reset();
    }
    if (action == "start") {
        return game_.start(sources_.setupOf(member(request, "choice")));
    }
    if (action == "resume") {
        return resume(textOf(member(request, "id")).value_or(""));
    }
    if ((action == "again" || action == "larger") && game_.table().isOver() && hearsResult()) {
        deafUntil_ = now_ + Pace::doubleClickTime;
        const auto larger = action == "larger" ? game_.largerBoard() : std::nullopt;
        return larger ? game_.start(*larger) : game_.rematch();
    }
    return {};
}

Changes PageGame::resume(std::string_view id) {
    const auto found = std::ranges::find(saves_.unfinished, id, &SavedGame::id);
    if (found == saves_.unfinished.end()) {
        return game_.start(sources_.setupOf(saves_.choice.is_object() ? saves_.choice : start_));
    }
    const SavedGame game = *found; // Leaving the present game changes the list.
    const SharedDeck* deck = sources_.find(PageSources::idOf(game.record.setup.source))->deck();
    lastGame_.clear();
    return game_.resume(game, deck ? std::optional(*deck) : std::nullopt);
}

std::optional<Changes> PageGame::solveSome() {
    const auto request = game_.solveRequest();
    if (!request) {
        return Changes();
    }
    if (!solving_ || solving_->first != *request) {
        solving_.emplace(*request, SolverJob(request->shape, request->contest));
    }
    if (!solving_->second.work(positionsAtOnce)) {
        return std::nullopt;
    }
    auto solver = std::make_shared<const Solver>(std::move(solving_->second).result());
    solving_.reset();
    return game_.supply(std::move(solver));
}

Room PageGame::room() const {
    return {area_, game_.setup().source.deck() ? deckCardShape : playingCardShape};
}

void PageGame::load(const Json& stored) {
    saves_ = PageSaves::parse(textOf(stored).value_or(""), plain_);
    std::erase_if(saves_.unfinished, [this](const SavedGame& game) {
        return sources_.find(PageSources::idOf(game.record.setup.source)) == nullptr;
    });
    game_.noteUnfinished(saves_.unfinished);
}

void PageGame::save(const SavedGame& game) {
    standing_ = saves_.enter(game);
    lastGame_.clear();
    mustStore_ = true;
}

void PageGame::follow(const Changes& changes) {
    if (changes.isNewGame) {
        game_.fitTo(room());
        pairs_ = game_.cards().pairs;
        nameOf_ = CardNames::of(pairs_, plain_);
        cursor_ = {};
    }
    if (findEvent<Finished>(changes.events)) {
        finishedAt_ = now_;
    }
    if (changes.gaveHint) {
        cursor_ = {game_.hint()->hint.place};
    }
    if (const Lit lit = game_.lit(); changes.movedLight && !lit.cards.empty()) {
        cursor_ = {lit.cards.front()};
    }
}

std::string PageGame::hint() const {
    return HintWords::reason(*game_.hint(), CardNames::inSentences(nameOf_, game_.setup().source));
}

std::string PageGame::speech(const Changes& changes) const {
    const Scene scene = Scene::of(game_, nameOf_, cursor_.place);
    Texts said{changes.isNewGame ? Narration::start(game_.lastGuess(), scene)
                                 : Narration::events(changes.events, scene)};
    if (changes.gaveHint) {
        said.push_back(HintWords::spoken(scene.table.grid, game_.hint()->hint.place, hint()));
    }
    if (findEvent<Finished>(changes.events)) {
        const Outcome outcome = GameWords::outcome(game_, standing_, false);
        said.push_back(isSimple_ ? outcome.headline : outcome.spoken());
    } else if (changes.foundPar && scene.table.isOver() && !isSimple_) {
        said.push_back(GameWords::par(*game_.par()));
    }
    return joined(said);
}

Json PageGame::view(const Changes& changes) {
    constexpr std::array troubles{"none", "damaged", "newer"};
    Json view = boardView(game_, room(), nameOf_, pairs_);
    view["cursor"] = cursor_.place;
    view["pace"] = paceView(game_.pace());
    view["remark"] = remark_.empty() && game_.hint() ? hint() : remark_;
    view["lastGame"] = lastGame_;
    view["wantsSolve"] = game_.solveRequest().has_value();
    view["gaveHint"] = changes.gaveHint;
    view["trouble"] = troubles.at(static_cast<int>(std::exchange(saves_.trouble, {})));
    if (changes.isNewGame) {
        view["dealt"] = facesView(game_.cards());
    }
    if (game_.table().isOver()) {
        view["outcome"] =
            outcomeView(GameWords::outcome(game_, standing_, false), game_.largerBoard());
    }
    if (const auto effect = effectFor(changes.events)) {
        view["effect"] = static_cast<int>(*effect);
    }
    if (changes.chosenButton) {
        view["chosenButton"] = *changes.chosenButton;
    }
    const Time wake = std::min(game_.timeToNextStep().value_or(Time::max()),
                               GameWords::timeToNextSecond(game_, false).value_or(Time::max()));
    if (wake != Time::max()) {
        view["wakeIn"] = wake.count();
    }
    if (std::exchange(mustStore_, false)) {
        saves_.current = game_.gameId();
        saves_.choice = PageSources::choiceOf(game_.setup());
        if (game_.table().guesses > 0) {
            saves_.choice.erase("deal");
        }
        view["store"] = saves_.text();
    }
    return view;
}

} // namespace cardmatch
