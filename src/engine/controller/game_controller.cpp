#include "game_controller.h"

#include "replay.h"

namespace cardmatch {
namespace {

constexpr std::size_t gameIdSize = 32;

} // namespace

GameController::GameController(const Setup& setup, Pace pace, Host host)
    : host_(std::move(host)), origin_(host_.clock()), play_(setup, pace),
      gameId_(randomId(gameIdSize)), tally_{setup.players, std::vector<int>(setup.players.size())} {
}

bool GameController::isClockRunning() const {
    return !isPaused() && !play_.record().flips.empty() && phase() != Phase::Over;
}

bool GameController::ignoresPicks() const {
    return !isPaused() && phase() != Phase::Over && phase() != Phase::FirstLook &&
           !play_.awaitsPick();
}

std::optional<Place> GameController::pointedAt() const {
    if (coach_.hint()) {
        return coach_.hint()->hint.place;
    }
    if (setup().isRound) {
        return missedPartner();
    }
    return isComputersTurn() ? play_.pointedAt() : coach_.helpersCard();
}

std::optional<Place> GameController::missedPartner() const {
    const bool isMiss = lastGuess_.size() == 2 && lastGuess_[0].card.key != lastGuess_[1].card.key;
    for (Place place = 0; isMiss && setup().isRound && place < table().grid.places(); ++place) {
        const std::optional<Card>& card = table().spots[place].card;
        if (card && card->key == lastGuess_[0].card.key && place != lastGuess_[0].place) {
            return place;
        }
    }
    return std::nullopt;
}

bool GameController::areAlsoPair(Card one, Card other) const {
    const SharedDeck* deck = setup().source.deck();
    const std::vector<Pair>& pairs = play_.record().pairs;
    return deck != nullptr && one.key != other.key &&
           goTogether(deck->whole(), sideOf(pairs, one.face), sideOf(pairs, other.face));
}

const Record* GameController::finishedRecord() const {
    return phase() == Phase::Over ? &play_.record() : nullptr;
}

Lesson GameController::lessonSoFar() const {
    Lesson copy = *lesson();
    if (round_) {
        copy.add(*round_);
    }
    return copy;
}

LocalDay GameController::today() const {
    return std::chrono::floor<std::chrono::days>(host_.calendar() + host_.utcOffset());
}

Changes GameController::start(const Setup& setup) {
    lesson_.reset();
    return begin(Play(setup, pace()));
}

Changes GameController::reset() {
    if (!lesson_) {
        return start(setup().reshuffled());
    }
    return setup().isRound ? nextRound() : dealInLesson(setup().practice, false);
}

Changes GameController::learn(Lesson lesson) {
    closeRound();
    lesson_ = std::move(lesson);
    roundPairs_ = viewport_ ? roundPairsFor(viewport_->area) : mostRoundPairs;
    return nextRound();
}

Changes GameController::playRound() {
    return setup().isRound && table().isOver() ? dealInLesson(setup().practice, false) : Changes();
}

Changes GameController::nextRound() {
    closeRound();
    return lesson_ ? dealInLesson(lesson_->nextRound(roundPairs_, today()), true) : Changes();
}

Changes GameController::dealInLesson(std::vector<Pair> pairs, bool isRound) {
    const Setup next{.source = lesson_ ? lesson_->deck() : setup().source,
                     .dealNumber = randomDealNumber(),
                     .practice = std::move(pairs),
                     .isRound = isRound};
    return begin(Play(next, pace()));
}

// A round that is left counts too, or starting again would wipe out mistakes.
void GameController::closeRound() {
    if (const auto round = std::exchange(round_, std::nullopt); round && lesson_) {
        lesson_->add(*round);
    }
}

Changes GameController::handOver(const Setup& setup) {
    save();
    lesson_.reset();
    Play next(setup, pace());
    play_ = Play(setup); // Or the game that is left would count as seen.
    seen_ = {};
    tally_ = {};
    return begin(std::move(next));
}

Changes GameController::resume(const SavedGame& game, const std::optional<SharedDeck>& wholeDeck) {
    lesson_.reset();
    Changes changes = begin(Play::resumed(game.record, play_.pace()), &game);
    if (wholeDeck) {
        updateDeck(*wholeDeck);
    }
    return changes;
}

Changes GameController::pick(Place place) {
    if (isPaused()) {
        return settle({});
    }
    if (isLeftOverRound()) {
        return nextRound();
    }
    if (table().isFaceUp && phase() == Phase::SecondCard && table().canBePicked(place) &&
        areAlsoPair(lastGuess_.front().card, *table().spots[place].card)) {
        return {.isAlsoPair = true};
    }
    Changes changes = settle(play_.flip(place, now()));
    if (table().grid.contains(place) && changes.events.empty() &&
        now() >= utteredAt_ + Play::bounceTime) {
        const std::optional<Card>& shown = table().spots[place].card;
        changes.utterance = shown ? utter(shown->face) : std::nullopt;
    }
    return changes;
}

Changes GameController::askForHint() {
    coach_.askForHint();
    return settle({});
}

Changes GameController::setPaused(bool paused) {
    if (paused && !isPaused()) {
        pausedAt_ = host_.clock();
        save();
    } else if (!paused && isPaused()) {
        origin_ += host_.clock() - *std::exchange(pausedAt_, std::nullopt);
    }
    return !paused && isLeftOverRound() ? nextRound() : Changes();
}

// A round has one day. One that is played across midnight keeps its first.
bool GameController::isLeftOverRound() const {
    return round_ && round_->day != today() &&
           host_.calendar() - guessedAt_ > std::chrono::hours(1);
}

void GameController::updateProgress(std::vector<Round> rounds) {
    std::erase_if(rounds, [this](const Round& round) { return round_ && round.id == round_->id; });
    if (lesson_) {
        lesson_ = Lesson(lesson_->deck(), Progress(distinctRounds(std::move(rounds))),
                         lesson_->newPerDay());
    }
}

Changes GameController::updateDeck(const SharedDeck& deck) {
    if (setup().source == deck && deck.largestBoard() >= fewestPairs) {
        play_.updateDeck(deck);
        if (lesson_ && isLearnable(deck.whole())) {
            lesson_ = Lesson(deck, lesson_->progress(), lesson_->newPerDay());
        }
    }
    return {};
}

SavedGame GameController::snapshot() const {
    return {gameId_, host_.calendar(), play_.record(), phase() == Phase::Over};
}

void GameController::restoreTally(const WinTally& tally) {
    if (tally.players == setup().players && tally.wins.size() == tally.players.size()) {
        tally_ = tally;
    }
}

void GameController::noteUnfinished(std::span<const SavedGame> games) {
    for (const SavedGame& game : games) {
        seen_.add(game.record.setup.board(), game.record.setup.dealNumber, game.id);
    }
    markIfReplay();
}

Changes GameController::fitTo(Viewport viewport) {
    const Grid before = table().grid;
    viewport_ = viewport;
    play_.fitTo(viewport, now());
    return {.isRearranged = table().grid != before};
}

Changes GameController::setSounding(bool sounding) {
    play_.setSounding(sounding, now());
    return {};
}

std::optional<Time> GameController::timeToNextStep() const {
    const auto next = play_.deadline();
    return isPaused() || !next ? std::nullopt : std::optional(std::max(*next - now(), Time{}));
}

Changes GameController::advance() {
    return settle(isPaused() ? Events() : play_.advance(now()));
}

Changes GameController::supply(std::shared_ptr<const Solver> solver) {
    coach_.supply(std::move(solver));
    return settle({});
}

Changes GameController::begin(Play next, const SavedGame* continued) {
    save();
    closeRound();
    if (play_.record().hasShownCards()) {
        seen_.add(setup().board(), setup().dealNumber, gameId_);
    }
    play_ = std::move(next);
    origin_ = pausedAt_.value_or(host_.clock());
    gameId_ = continued ? continued->id : randomId(gameIdSize);
    saved_ = savedState();
    coach_.forgetHint();
    coach_.forgetPar();
    lastGuess_.clear();
    if (phase() == Phase::SecondCard) {
        lastGuess_.push_back(Replay(play_.record()).turned.back());
    }
    markIfReplay();
    if (viewport_) {
        play_.fitTo(*viewport_, now());
    }
    if (tally_.players != setup().players) {
        tally_ = {setup().players, std::vector<int>(setup().players.size())};
    }
    utteredAt_ = {};
    return {.isNewGame = true};
}

Changes GameController::settle(Events events) {
    Changes changes{.events = std::move(events)};
    const auto* turned = findEvent<Turned>(changes.events);
    if (turned) {
        lastGuess_.resize(phase() == Phase::SecondCard ? 0 : lastGuess_.size());
        lastGuess_.push_back(*turned);
        coach_.forgetHint();
        changes.utterance = utter(turned->card.face);
    }
    if (findEvent<Missed>(changes.events)) {
        changes.isAlsoPair = areAlsoPair(lastGuess_.front().card, lastGuess_.back().card);
    }
    if (findEvent<Finished>(changes.events)) {
        countWin();
    }
    coach_.aimComputer(now());
    changes.gaveHint = coach_.giveHint();
    changes.foundPar = coach_.findPar();
    if (changes.gaveHint || (turned && phase() != Phase::SecondCard)) {
        save();
    }
    if (phase() == Phase::Over) {
        closeRound();
    }
    return changes;
}

std::optional<Utterance> GameController::utter(Face face) {
    utteredAt_ = now();
    const SharedDeck* deck = setup().source.deck();
    return deck ? utteranceOf(sideOf(play_.record().pairs, face), deck->whole().voices.at(face % 2))
                : std::nullopt;
}

void GameController::countWin() {
    ++tally_.games;
    if (const std::vector<Seat> leaders = leadingSeats(table().pairsWon);
        leaders.size() == 1 && !table().seating.isTeam) {
        ++tally_.wins[leaders.front()];
    }
}

void GameController::markIfReplay() {
    if (seen_.isReplay(setup().board(), setup().dealNumber, gameId_)) {
        play_.markRepeated();
    }
}

// Half a guess of a game is kept too, or leaving and continuing would be a free look at a card.
void GameController::save() {
    const bool mayBePutBack = table().isFaceUp && phase() == Phase::SecondCard;
    if (play_.record().guesses() == 0 || saved_ == savedState() || mayBePutBack) {
        return;
    }
    saved_ = savedState();
    if (!setup().isRound) {
        host_.save(snapshot());
        return;
    }
    const LocalDay day = round_ ? round_->day : today();
    guessedAt_ = host_.calendar();
    round_ = Round::of(play_.record());
    round_->id = gameId_.substr(0, shortIdSize);
    round_->when = std::max(guessedAt_, lesson_ ? lesson_->progress().latest() + Time(1) : Date());
    round_->day = day;
    host_.saveRound(*round_);
}

} // namespace cardmatch
