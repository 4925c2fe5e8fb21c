#include "page_game.h"

#include "effects.h"
#include "hint_words.h"
#include "page_requests.h"
#include "page_view.h"

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

constexpr CardShape playingCardShape{350.0 / 225, 350.0 / 225};

// A millisecond or so, even on a slow phone.
constexpr std::size_t positionsAtOnce = 1000;

} // namespace

PageGame::PageGame(const Json& request, PlainText plain, std::function<Json()> readDecks)
    : plain_(plain), sources_(request, std::move(readDecks)), start_(member(request, "start")),
      game_(sources_.setupOf(start_), {},
            {.clock = [this] { return now_; },
             .calendar = [this] { return date_; },
             .save = [this](const SavedGame& game) { save(game); },
             .saveRound = [this](const Round& round) { lesson_.save(round); },
             .utcOffset = [this] { return utcOffset_; }}) {}

Json PageGame::answer(const Json& request) {
    now_ = std::max(now_, timeIn(request, "now"));
    date_ = Date(timeIn(request, "date"));
    constexpr int minutesADay = 24 * 60;
    utcOffset_ = std::chrono::minutes(
        numberOf(member(request, "minutesAhead"), -minutesADay, minutesADay).value_or(0));
    const std::string action = textOf(member(request, "do")).value_or("");
    if (action == "menu") {
        return menu();
    }
    if (action == "callouts") {
        return callouts(request);
    }
    if (action == "progress" || action == "result") {
        return action == "result" ? lesson_.result(request, game_) : PageLesson::progress(game_);
    }
    const std::optional<Changes> solved = action == "solve" ? solveSome() : Changes();
    if (!solved) {
        return nullptr;
    }
    const Reply reply = action == "solve" ? Reply{*solved} : perform(action, request);
    follow(reply);
    Json shown = view(reply);
    shown_ = game_.table();
    saves_.trouble = PageSaves::Trouble::None; // It is told once.
    if (std::exchange(mustStore_, false) && action != "begin" && action != "load") {
        shown["store"] = textToStore();
    }
    if (Json news = lesson_.takeNews(game_); !news.is_null()) {
        shown["learning"] = std::move(news);
    }
    return shown;
}

PageGame::Reply PageGame::perform(std::string_view action, const Json& request) {
    const std::map<std::string_view, std::function<Changes()>> actions{
        {"begin", [&] { return begin(request); }},
        {"fit", [&] { return fit(request); }},
        {"settings", [&] { return applySettings(request); }},
        {"load", [&] { return load(request); }},
        {"pause", [&] { return game_.setPaused(member(request, "paused") == true); }},
        {"buttons", [&] { return game_.offerButtons(countIn(request, "count")); }},
        {"sounding", [&] { return game_.setSounding(member(request, "sounding") == true); }},
        {"advance", [&] { return game_.advance(); }},
        {"cursor", [&] { return moveCursor(request); }},
        {"pick", [&] { return pick(request); }},
        {"digit", [&] { return game_.typeDigit(countIn(request, "digit")); }},
        {"switch", [&] { return game_.pressSwitch(); }},
        {"hint", [&] { return game_.askForHint(); }},
        {"learn", [&] { return learn(request); }},
        {"reward", [&] { return game_.playRound(); }},
        {"reset", [&] { return game_.reset(); }},
        {"again", [&] { return game_.playAgain(member(request, "larger") == true); }},
        {"start", [&] { return game_.start(sources_.setupOf(member(request, "choice"))); }},
        {"resume", [&] { return resume(textOf(member(request, "id")).value_or("")); }}};
    if (const auto refusal = game_.hintRefusal(); refusal && action == "hint") {
        return {.remark = HintWords::refusal(*refusal)};
    }
    if (action == "say-row") {
        return {.remark = Narration::row(scene())};
    }
    if (action == "say-score") {
        return {.remark = Narration::score(game_.table(), scene().players)};
    }
    if (action == "say-guess") {
        return {.remark = Narration::guess(game_.lastGuess(), scene())};
    }
    return {actions.at(action)()};
}

Changes PageGame::begin(const Json& request) {
    load(request);
    fit(request);
    applySettings(request);
    const Changes resumed = resume(saves_.current);
    return resumed.isNewGame
               ? resumed
               : game_.start(sources_.setupOf(saves_.choice.is_object() ? saves_.choice : start_));
}

Changes PageGame::learn(const Json& request) {
    return game_.learn(lesson_.open(request, *sources_.all().front().deck()));
}

Changes PageGame::fit(const Json& request) {
    area_ = {countIn(request, "width"), countIn(request, "height")};
    return game_.fitTo(room());
}

Changes PageGame::applySettings(const Json& request) {
    const Json& settings = member(request, "settings");
    game_.setSimple(member(settings, "simple") == true);
    shown_.reset(); // The backs may change.
    return game_.setPace(paceOf(settings));
}

Changes PageGame::resume(std::string_view key) {
    const SavedGame* found = saves_.find(key);
    const CardSource* source = found ? sources_.find(found->record.setup.source.id()) : nullptr;
    if (!source) {
        return {};
    }
    const SavedGame game = *found; // Leaving the present game changes the list.
    Changes changes =
        game_.resume(game, source->deck() ? std::optional(*source->deck()) : std::nullopt);
    inPlay_ = PageSaves::keyOf(game);
    return changes;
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

Changes PageGame::pick(const Json& request) {
    moveCursor(request);
    return game_.pick(cursor_.place);
}

Changes PageGame::moveCursor(const Json& request) {
    const Grid& grid = game_.table().grid;
    if (request.contains("move")) {
        cursor_ = cursor_.moved(grid, moveNamed(member(request, "move")));
    } else if (const Place place = countIn(request, "place");
               place != cursor_.place && grid.contains(place)) {
        cursor_ = {place};
    }
    return {};
}

Changes PageGame::load(const Json& request) {
    saves_ = PageSaves::parse(textOf(member(request, "stored")).value_or(""), plain_);
    game_.noteUnfinished(saves_.unfinished);
    const SavedGame* latest = saves_.find(game_.gameId());
    const bool wentOnElsewhere =
        latest != nullptr && PageSaves::keyOf(*latest).starts_with(inPlay_ + ' ');
    return wentOnElsewhere ? resume(PageSaves::keyOf(*latest)) : Changes();
}

void PageGame::save(const SavedGame& game) {
    standing_ = saves_.enter(game);
    inPlay_ = PageSaves::keyOf(game);
    lastGame_.clear();
    mustStore_ = true;
}

void PageGame::follow(const Reply& reply) {
    const Changes& changes = reply.changes;
    if (!reply.remark.empty() || !changes.events.empty() || changes.isNewGame || changes.gaveHint) {
        remark_ = reply.remark;
    }
    if (changes.isNewGame) {
        game_.fitTo(room());
        pairs_ = game_.cards().pairs;
        nameOf_ = CardNames::of(pairs_, plain_);
        cursor_ = {};
        guess_ = ShownGuess(game_.table());
        shown_.reset();
        mustStore_ = true;
        if (game_.table().guesses > 0 || game_.lesson()) {
            lastGame_.clear();
        } else if (const std::string left = std::exchange(inPlay_, {}); saves_.find(left)) {
            lastGame_ = left;
        }
    }
    guess_.follow(game_.table(), now_);
    if (guess_.places().empty()) {
        callouts_.clear();
    }
    if (changes.typedPlace) {
        cursor_ = {*changes.typedPlace};
    }
    if (changes.gaveHint) {
        cursor_ = {game_.hint()->hint.place};
    }
    if (const Lit lit = game_.lit(); changes.movedLight && !lit.cards.empty()) {
        cursor_ = {lit.cards.front()};
    }
}

Room PageGame::room() const {
    return {area_, game_.setup().source.deck() ? deckCardShape : playingCardShape};
}

std::string PageGame::hint() const {
    return HintWords::reason(*game_.hint(), CardNames::inSentences(nameOf_, game_.setup().source));
}

std::string PageGame::speech(const Changes& changes) const {
    const Scene scene = this->scene();
    Texts said{changes.isNewGame ? Narration::start(game_.lastGuess(), scene)
                                 : Narration::events(changes.events, scene)};
    if (changes.gaveHint) {
        said.push_back(HintWords::spoken(scene.table.grid, game_.hint()->hint.place, hint()));
    }
    if (findEvent<Finished>(changes.events)) {
        const Outcome outcome = GameWords::outcome(game_, standing_, false);
        said.push_back(game_.isSimple() ? outcome.headline : outcome.spoken());
    } else if (changes.foundPar && scene.table.isOver() && !game_.isSimple()) {
        said.push_back(GameWords::par(*game_.par()));
    }
    return joined(said);
}

Json PageGame::menu() const {
    std::vector<SavedGame> others = saves_.unfinished;
    std::erase_if(others, [this](const SavedGame& game) {
        return PageSaves::keyOf(game) == inPlay_ ||
               sources_.find(game.record.setup.source.id()) == nullptr;
    });
    return menuView(game_, sources_, others);
}

Json PageGame::callouts(const Json& request) {
    callouts_ =
        placeCallouts(calloutsIn(request), callouts_,
                      guess_.inSight(cursor_.place, game_.pointedAt()), game_.table(), room());
    return calloutsView(callouts_);
}

Json PageGame::view(const Reply& reply) const {
    const Changes& changes = reply.changes;
    constexpr std::array troubles{"none", "damaged", "newer"};
    Json view = boardView(game_, room(), nameOf_, pairs_, shown_);
    view["cursor"] = cursor_.place;
    view["pace"] = paceView(game_.pace());
    view["remark"] = remark_.empty() && game_.hint() ? hint() : remark_;
    view["say"] = joined({speech(changes), reply.remark});
    view["lastGame"] = lastGame_;
    view["wantsSolve"] = game_.solveRequest().has_value();
    view["gaveHint"] = changes.gaveHint;
    view["isWon"] = findEvent<Finished>(changes.events) != nullptr;
    view["trouble"] = troubles.at(static_cast<int>(saves_.trouble));
    if (changes.isNewGame) {
        view["dealt"] = facesView(game_);
    }
    if (!pairs_.empty() && !guess_.places().empty()) {
        view["guess"] = guessView(guess_, now_, area_);
    }
    if (game_.table().isOver()) {
        view["outcome"] =
            outcomeView(GameWords::outcome(game_, standing_, false), game_.largerBoard());
    }
    if (const auto effect = effectFor(changes.events)) {
        view["effect"] = static_cast<int>(*effect);
    }
    if (const auto& heard = changes.utterance) {
        view["utterance"] = {
            {"sound", heard->sound}, {"text", heard->text}, {"language", heard->language}};
    }
    if (changes.chosenButton) {
        view["chosenButton"] = *changes.chosenButton;
    }
    const Time wake = std::min(game_.timeToNextStep().value_or(Time::max()),
                               GameWords::timeToNextSecond(game_, false).value_or(Time::max()));
    if (wake != Time::max()) {
        view["wakeIn"] = wake.count();
    }
    return view;
}

std::string PageGame::textToStore() {
    saves_.current = game_.gameId();
    saves_.choice = PageSources::choiceOf(game_.setup());
    if (game_.table().guesses > 0) {
        saves_.choice.erase("deal");
    }
    return saves_.text();
}

} // namespace cardmatch
