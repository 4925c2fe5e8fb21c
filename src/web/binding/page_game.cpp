#include "page_game.h"

#include "effects.h"
#include "hint_words.h"
#include "page_requests.h"
#include "page_view.h"
#include "saved_pace.h"
#include "titles.h"

namespace cardmatch {
namespace {

constexpr CardShape playingCardShape{350.0 / 225, 350.0 / 225};

// A millisecond or so, even on a slow phone.
constexpr std::size_t positionsAtOnce = 1000;

} // namespace

PageGame::PageGame(const Json& request, PlainText plain, std::function<Json()> readDecks)
    : plain_(plain), sources_(request, plain, std::move(readDecks)),
      start_(member(request, "start")),
      game_(sources_.setupOf(start_), {},
            {.clock = [this] { return now_; },
             .calendar = [this] { return date_; },
             .save = [this](const SavedGame& game) { save(game); },
             .saveRound = [this](const Round& round) { lesson_.save(round); },
             .utcOffset = [this] { return utcOffset_; }}),
      input_(
          game_, [this] { return now_; },
          member(request, "handsIn") == true ? Answers{Answer::HandIn} : Answers()) {}

Json PageGame::answer(const Json& request) {
    now_ = std::max(now_, timeIn(request, "now"));
    date_ = Date(timeIn(request, "date"));
    constexpr int minutesADay = 24 * 60;
    utcOffset_ = std::chrono::minutes(
        numberOf(member(request, "minutesAhead"), -minutesADay, minutesADay).value_or(0));
    const std::string action = memberText(request, "do");
    if (auto found = query(action, request)) {
        return *found;
    }
    const std::optional<Changes> solved = action == "solve" ? solveSome() : Changes();
    if (!solved) {
        return nullptr;
    }
    const Response response = action == "solve" ? input_.follow(*solved) : perform(action, request);
    follow(response.changes);
    // Only to open a page, or to follow another tab, is no reason to write.
    mustStore_ |= response.changes.isNewGame && action != "begin" && action != "load";
    keepTable();
    Json shown = view(response);
    if (std::exchange(mustStore_, false)) {
        shown["store"] = textToStore();
    }
    if (Json news = lesson_.takeNews(game_); !news.is_null()) {
        shown["learning"] = std::move(news);
    }
    return shown;
}

std::optional<Json> PageGame::query(std::string_view action, const Json& request) {
    if (action == "menu") {
        std::vector<SavedGame> others = saves_.unfinished;
        std::erase_if(others, [this](const SavedGame& game) {
            return PageSaves::keyOf(game) == inPlay_ ||
                   sources_.find(game.record.setup.source.id()) == nullptr;
        });
        Json menu = menuView(game_, sources_, others, saves_.seats);
        const Day today = std::chrono::floor<std::chrono::days>(date_ + utcOffset_);
        menu.update(recordsView(saves_.records, sources_, today));
        return menu;
    }
    if (action == "callouts") {
        const auto inSight = guess_.inSight(input_.cursor(), game_.pointedAt());
        callouts_ =
            placeCallouts(calloutsIn(request), callouts_, inSight, game_.table(), viewport());
        return calloutsView(callouts_);
    }
    if (action == "colors") {
        return colorsView(request);
    }
    if (action == "fills") {
        return fillsCard(extentIn(member(request, "picture")), extentIn(member(request, "room")));
    }
    if (action == "owner") {
        return PageLesson::ownerOf(request, plain_);
    }
    if (action == "report") {
        return lesson_.report(request, game_);
    }
    if (action == "progress" || action == "result") {
        return action == "result" ? lesson_.result(request, game_) : PageLesson::progress(game_);
    }
    return action == "letter" ? std::optional(letteringsFor(request)) : std::nullopt;
}

Response PageGame::perform(std::string_view action, const Json& request) {
    const std::map<std::string_view, std::function<Response()>> inputs{
        {"press", [&] { return input_.press(pointerIn(request)); }},
        {"move", [&] { return input_.move(pointerIn(request)); }},
        {"lift", [&] { return input_.lift(pointerIn(request)); }},
        {"cancel", [&] { return input_.cancel(pointerIn(request)); }},
        {"key", [&] { return pressKey(keyIn(request)); }},
        {"activate", [&] { return input_.activate(targetIn(request)); }},
        {"focus",
         [&] {
             input_.noteFocus(targetIn(request));
             return input_.follow(Changes());
         }},
        {"advance", [&] { return input_.advance(); }},
        {"settings", [&] { return applySettings(request); }},
        {"hint", [&] { return askForHint(); }}};
    const std::map<std::string_view, std::function<Changes()>> changes{
        {"begin", [&] { return begin(request); }},
        {"fit", [&] { return fit(request); }},
        {"load", [&] { return load(request); }},
        {"restore", [&] { return restore(request); }},
        {"decks", [&] { return followDecks(); }},
        {"dialog", [&] { return pause(hasDialog_, request); }},
        {"hidden", [&] { return pause(isHidden_, request); }},
        {"sounding", [&] { return game_.setSounding(member(request, "isOn") == true); }},
        {"learn",
         [&] { return game_.learn(lesson_.open(request, *sources_.all()[0].deck(), start_)); }},
        {"rounds",
         [&] {
             game_.updateProgress(lesson_.allRounds(request));
             return Changes();
         }},
        {"reset", [&] { return game_.reset(); }},
        {"rematch", [&] { return game_.rematch(); }},
        {"start", [&] { return game_.start(sources_.setupOf(member(request, "choice"))); }},
        {"resume", [&] { return resume(memberText(request, "id")); }}};
    return inputs.contains(action) ? inputs.at(action)() : input_.follow(changes.at(action)());
}

Changes PageGame::begin(const Json& request) {
    load(request);
    fit(request);
    applySettings(request);
    Changes changes = resume(saves_.current);
    if (!changes.isNewGame) {
        changes = game_.start(sources_.setupOf(saves_.choice.is_object() ? saves_.choice : start_));
    }
    game_.restoreTally(saves_.tally);
    return changes;
}

Changes PageGame::fit(const Json& request) {
    area_ = extentIn(request);
    areaInPlay_ = game_.table().isOver() ? areaInPlay_ : area_;
    return game_.fitTo(viewport());
}

Response PageGame::applySettings(const Json& request) {
    const Json& settings = member(request, "settings");
    shown_.reset(); // The backs may change.
    const Changes changes = game_.setPace(parsePace(jsonText(settings)));
    Response response = input_.setSimple(member(settings, "simple") == true);
    response.changes = changes;
    return response;
}

Changes PageGame::pause(bool& reason, const Json& request) {
    reason = member(request, "isOn") == true;
    return game_.setPaused(hasDialog_ || isHidden_);
}

// Single keys act only on the board, so that they never get in the way of speech input.
Response PageGame::pressKey(const Key& key) {
    const std::string name =
        key.isPlain() && key.target.isCard() && !input_.isSimple() ? key.name : "";
    if (name == "j") {
        reply_ = Narration::row(scene());
    } else if (name == "k") {
        reply_ = Narration::score(game_.table(), scene().players);
    } else if (name == "l") {
        reply_ = Narration::guess(game_.lastGuess(), scene());
    }
    const Response response = input_.key(key);
    return name == "h" ? askForHint() : response;
}

Response PageGame::askForHint() {
    const auto refusal = game_.coach().hintRefusal();
    reply_ = refusal ? HintWords::refusal(*refusal) : "";
    return input_.follow(game_.askForHint());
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
    inPlay_ = game.record.guesses() > 0 ? PageSaves::keyOf(game) : "";
    return changes;
}

std::optional<Changes> PageGame::solveSome() {
    const auto request = game_.coach().solveRequest();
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

Changes PageGame::load(const Json& request) {
    saves_ = PageSaves::parse(memberText(request, "stored"), plain_);
    game_.noteUnfinished(saves_.unfinished);
    game_.noteUnfinished(saves_.openings);
    game_.restoreTally(saves_.tally);
    const SavedGame* latest = saves_.find(game_.gameId());
    const SavedGame here = game_.snapshot();
    const bool wentOnElsewhere =
        latest != nullptr && latest->continues(here) && !here.continues(*latest);
    return wentOnElsewhere ? resume(PageSaves::keyOf(*latest)) : Changes();
}

Changes PageGame::restore(const Json& request) {
    saves_.add(PageSaves::parse(memberText(request, "stored"), plain_));
    game_.noteUnfinished(saves_.unfinished);
    mustStore_ = true;
    return {};
}

Changes PageGame::followDecks() {
    sources_.forgetDecks();
    const CardSource* source = sources_.find(game_.setup().source.id());
    if (source == nullptr) { // Its pictures are gone with it.
        return game_.start(sources_.setupOf(start_));
    }
    return source->deck() ? game_.updateDeck(*source->deck()) : Changes();
}

Outcome PageGame::outcome() const {
    Outcome outcome = GameWords::outcome(game_, standing_, false);
    if (const auto day = dayOf(game_.setup())) {
        outcome.notes.push_back(DailyWords::streak(saves_.records.streakUpTo(*day)));
    }
    return outcome;
}

void PageGame::save(const SavedGame& game) {
    standing_ = saves_.enter(game);
    inPlay_ = PageSaves::keyOf(game);
    lastGame_.clear();
    mustStore_ = true;
}

void PageGame::follow(const Changes& changes) {
    reply_ = changes.isAlsoPair ? GameWords::alsoPair() : reply_;
    if (!reply_.empty() || !changes.events.empty() || changes.isNewGame || changes.gaveHint) {
        remark_ = reply_;
    }
    if (changes.isNewGame) {
        pairs_ = game_.cards().pairs;
        nameOf_ = CardNames::of(pairs_, plain_);
        guess_ = ShownGuess(game_.table());
        shown_.reset();
        if (game_.table().guesses > 0 || game_.lesson()) {
            lastGame_.clear();
        } else if (const std::string left = std::exchange(inPlay_, {}); saves_.find(left)) {
            lastGame_ = left;
        }
        const std::vector<Player>& players = game_.setup().players;
        saves_.seats.resize(std::max(saves_.seats.size(), players.size()));
        std::ranges::copy(players, saves_.seats.begin());
        area_ = areaInPlay_;
        input_.follow(game_.fitTo(viewport()));
    }
    guess_.follow(game_.table(), now_);
    if (guess_.places().empty()) {
        callouts_.clear();
    }
}

// A phone drops a tab without a word, so each card that was shown is stored at once.
void PageGame::keepTable() {
    if (game_.table().guesses > 0 || game_.lesson()) {
        game_.save();
        return;
    }
    const SavedGame game = game_.snapshot();
    const auto state = std::tuple(game.id, game.record.flips.size(), game.record.helped);
    if (std::exchange(opening_, state) != state &&
        (game.record.hasShownCards() || game.record.helped)) {
        saves_.enter(game);
        mustStore_ = true;
    }
}

Viewport PageGame::viewport() const {
    return {area_, game_.setup().source.deck() ? cardShapeFor(pairs_) : playingCardShape};
}

// Unicode's annotation marks give each foreign word its language, for the page to mark up.
Scene PageGame::scene() const {
    const auto annotated = [this](Face face) {
        const SharedDeck* deck = game_.setup().source.deck();
        const std::string language = deck ? languageOf(*deck, pairs_, face) : "";
        return language.empty() ? nameOf_(face)
                                : "\uFFF9" + nameOf_(face) + "\uFFFA" + language + "\uFFFB";
    };
    return Scene::of(game_, annotated, input_.cursor());
}

std::string PageGame::hint() const {
    return HintWords::reason(*game_.coach().hint(),
                             CardNames::inSentences(scene().nameOf, game_.setup().source));
}

std::string PageGame::speech(const Changes& changes) {
    const Scene scene = this->scene();
    Texts said{changes.isNewGame || changes.isRearranged
                   ? Narration::start(game_.setup(), game_.lastGuess(), scene)
                   : Narration::events(changes.events, scene)};
    if (changes.gaveHint) {
        said.push_back(
            HintWords::spoken(scene.table.grid, game_.coach().hint()->hint.place, hint()));
    }
    if (findEvent<Finished>(changes.events)) {
        const Outcome outcome = this->outcome();
        said.push_back(input_.isSimple() ? outcome.headline : outcome.spoken());
    } else if (changes.foundPar && scene.table.isOver() && !input_.isSimple()) {
        said.push_back(GameWords::par(*game_.coach().par()));
    }
    if (!std::exchange(toldWayOut_, input_.tellsWayOut()) && toldWayOut_) {
        said.push_back(GameWords::wayOut());
    }
    return joined({joined(said), std::exchange(reply_, {})});
}

Json PageGame::view(const Response& response) {
    const Changes& changes = response.changes;
    constexpr std::array loadErrors{"none", "damaged", "newer"};
    Json view = boardView(game_, viewport(), nameOf_, pairs_, std::exchange(shown_, game_.table()));
    view.update(inputView(game_, input_));
    view["pace"] = parseJson(paceText(game_.pace()));
    view["hasDialog"] = hasDialog_;
    view["remark"] = remark_.empty() && game_.coach().hint() ? hint() : remark_;
    if (input_.tellsWayOut()) {
        view["remark"] = GameWords::wayOut();
    }
    view["say"] = speech(changes);
    view["lastGame"] = lastGame_;
    view["wantsSolve"] = game_.coach().solveRequest().has_value();
    view["isTaken"] = response.isTaken;
    view["movesFocus"] = response.movesFocus;
    view["leavesSimpleMode"] = response.leavesSimpleMode;
    view["handsIn"] = response.answer == Answer::HandIn;
    view["isWon"] = findEvent<Finished>(changes.events) != nullptr;
    view["loadError"] = loadErrors.at(static_cast<int>(std::exchange(saves_.loadError, {})));
    if (changes.isNewGame) {
        view["dealt"] = facesView(pairs_, game_.setup().source);
    }
    if (!pairs_.empty() && !guess_.places().empty()) {
        view["guess"] = guessView(guess_, now_, area_);
    }
    if (game_.table().isOver()) {
        const Outcome outcome = this->outcome();
        view["outcome"] = {
            {"headline", outcome.headline}, {"details", outcome.details}, {"notes", outcome.notes}};
    }
    if (const auto effect = effectFor(changes.events)) {
        view["effect"] = static_cast<int>(*effect);
    }
    if (const auto& heard = changes.utterance) {
        view["utterance"] = {
            {"sound", heard->sound}, {"text", heard->text}, {"language", heard->language}};
    }
    const Time wake = std::min(input_.timeToNextStep().value_or(Time::max()),
                               GameWords::timeToNextSecond(game_, false).value_or(Time::max()));
    if (wake != Time::max()) {
        view["wakeIn"] = wake.count();
    }
    return view;
}

std::string PageGame::textToStore() {
    saves_.current = game_.gameId();
    saves_.tally = game_.tally();
    const Setup next = game_.table().isOver() ? game_.setup().rematch() : game_.setup();
    saves_.choice = PageSources::choiceOf(next);
    saves_.choice["starter"] = next.starter;
    if (game_.table().guesses > 0) {
        saves_.choice.erase("deal");
    }
    return saves_.text();
}

} // namespace cardmatch
