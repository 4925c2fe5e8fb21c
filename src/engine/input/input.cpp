#include "input.h"

namespace cardmatch {
namespace {

constexpr Time never = Time::max();

} // namespace

std::optional<Cursor::Move> moveFor(const Key& key) {
    using enum Cursor::Move;
    for (const auto& [name, move] : {std::pair<std::string_view, Cursor::Move>{"ArrowLeft", Left},
                                     {"ArrowRight", Right},
                                     {"ArrowUp", Up},
                                     {"ArrowDown", Down},
                                     {"Home", key.withControl ? First : RowStart},
                                     {"End", key.withControl ? Last : RowEnd},
                                     {"PageUp", Top},
                                     {"PageDown", Bottom}}) {
        if (key.name == name && !key.withAlt && !(key.withControl && name.starts_with("Page"))) {
            return move;
        }
    }
    return std::nullopt;
}

Input::Input(GameController& game, Clock clock, Answers extras)
    : game_(game), clock_(std::move(clock)), extras_(std::move(extras)) {
    follow();
}

std::optional<Place> Input::pressedCard() const {
    const auto& press = touches_.tap();
    const bool turns = press && press->kind == Pointer::Kind::Finger && press->target.isCard() &&
                       !game_.ignoresPicks() && stateOf(press->target) == pressedState_ &&
                       game_.table().canBePicked(press->target.index);
    return turns ? std::optional(press->target.index) : std::nullopt;
}

std::optional<Resting> Input::resting() const {
    const Target target = rest_.target();
    if (restEndsAt() == never || (target.isCard() && !game_.table().canBePicked(target.index))) {
        return std::nullopt;
    }
    return Resting{target, {restEndsAt() - *rest_.since(), restEndsAt() - clock_()}};
}

Lit Input::lit() const {
    const std::span<const int> items = scanner_.lit();
    if (isOver() && !items.empty()) {
        return {.answer = static_cast<Answer>(items.front())};
    }
    return {{items.begin(), items.end()}, !items.empty() && !scanner_.isRowOpen()};
}

Answers Input::answers() const {
    return isClosed_ ? Answers{Answer::Again} : answersTo(game_, isSimple_, extras_);
}

Response Input::press(const Pointer& pointer) {
    usesKeys_ = hasTabbed_ = false;
    rest_.stop();
    const Pointer meant = asMeant(pointer);
    if (!touches_.press(meant) || (meant.target.answer() && !takesAnswers())) {
        touches_.dropTap();
        return taken();
    }
    pressedState_ = stateOf(meant.target);
    // A mouse picks on the press, unless that may become the hold that leaves simple mode.
    if (pointer.kind != Pointer::Kind::Finger && holdEndsAt() == never) {
        return tap(meant);
    }
    return plays(meant.target) ? taken() : follow();
}

Response Input::move(const Pointer& pointer) {
    touches_.move(asMeant(pointer));
    if (pointer.kind != Pointer::Kind::Finger) {
        rest_.move(pointer);
    }
    return follow();
}

Response Input::lift(const Pointer& pointer) {
    const bool wasHolding = holdEndsAt() != never;
    const auto press = touches_.lift(asMeant(pointer));
    if (!press || stateOf(press->target) != pressedState_) {
        return taken();
    }
    if (press->kind == Pointer::Kind::Finger || wasHolding) {
        return tap(*press);
    }
    return plays(press->target) ? taken() : follow();
}

Response Input::cancel(const Pointer& pointer) {
    touches_.dropTap();
    return lift(pointer);
}

Response Input::key(const Key& key) {
    if (key.isModifier()) {
        return follow();
    }
    usesKeys_ = true;
    hasTabbed_ = key.name == "Tab";
    rest_.stop();
    touches_.endDoubleTap();
    noteFocus(key.target);
    if (key.target.kind == Target::Kind::Dialog) {
        return follow();
    }
    // Firefox quits at Ctrl+Q, before a page hears of it.
    if (isSimple_ && key.withControl && (key.name == "Backspace" || key.name == "q")) {
        Response response = setSimple(false);
        response.isTaken = response.leavesSimpleMode = true;
        return response;
    }
    if (key.name == " " || key.name == "Enter") {
        return confirm(key);
    }
    if (key.isPlain() && key.name.size() == 1 && key.name >= "0" && key.name <= "9") {
        return typeDigit(key.name.front() - '0');
    }
    return navigate(key);
}

Response Input::activate(Target target) {
    if (const auto chosen = target.answer()) {
        return answer(*chosen);
    }
    return target.isCard() ? pick(target.index) : follow();
}

// While a move is owed, as it is behind a dialog, that is where the focus belongs.
void Input::noteFocus(Target target) {
    if (!owesFocus_ && (!target.isCard() || game_.table().grid.contains(target.index))) {
        moveFocus(target);
        owesFocus_ = false;
    }
}

Response Input::setSimple(bool simple) {
    if (std::exchange(isSimple_, simple) != simple) {
        tellsWayOut_ = true;
        isClosed_ = false;
        touches_.dropTap();
        touches_.replaceTarget();
        moveFocus(isOver() ? Target::of(Answer::Again) : Target::card(cursor_.place));
    }
    return follow();
}

Response Input::follow(Changes changes) {
    const bool isWon = findEvent<Finished>(changes.events) != nullptr;
    showFound(changes);
    if (changes.isNewGame) {
        scanner_ = {};
        number_ = 0;
        numberEndsAt_ = never;
        picksDueAt_ = {};
        isClosed_ = false;
        cursor_ = {};
        moveFocus(Target::card(0));
    } else if (isWon) {
        finishedAt_ = clock_() + game_.pace().holdOff; // A bounce is no answer either.
        moveFocus(Target::of(Answer::Again));
    } else if (changes.gaveHint) {
        moveFocus(Target::card(game_.coach().hint()->hint.place));
    }
    if (changes.isNewGame || changes.isRearranged || isWon) {
        touches_.dropTap();
        rest_.stop();
        owesFocus_ |= focus_.isCard();
    }
    tellsWayOut_ |= std::exchange(wasPaused_, game_.isPaused());
    rest_.setBlocked(game_.ignoresPicks() || game_.isPaused(), clock_());
    scanner_.offer(choices(), clock_());
    const bool movedLight = std::exchange(lit_, lit()) != lit();
    if (movedLight && lit_ != Lit() && !hasTabbed_) {
        moveFocus(lit_.answer ? Target::of(*lit_.answer) : Target::card(lit_.cards.front()));
    }
    return {.changes = std::move(changes),
            .movesFocus = !game_.isPaused() && std::exchange(owesFocus_, false)};
}

std::optional<Time> Input::timeToNextStep() const {
    const Time next = std::min({lightMovesAt(), restEndsAt(), holdEndsAt(), numberEndsAt_,
                                showpiece_ ? showpieceEndsAt_ : never,
                                isOver() && !takesAnswers() ? answersDueAt() : never});
    const Time wait = std::min(game_.timeToNextStep().value_or(never),
                               next == never ? never : std::max(next - clock_(), Time{}));
    return wait == never ? std::nullopt : std::optional(wait);
}

Response Input::advance() {
    const Time now = clock_();
    if (holdEndsAt() <= now) {
        Response response = setSimple(false);
        response.leavesSimpleMode = true;
        return response;
    }
    if (numberEndsAt_ <= now) {
        return game_.isPaused() ? typeDigit(0) : pick(number_ - 1);
    }
    if (restEndsAt() <= now) {
        return activate(rest_.pick());
    }
    if (lightMovesAt() <= now) {
        scanner_.step(now);
    }
    return follow(game_.advance());
}

// A switch that clicks cannot move the pointer off Reset or Quit.
bool Input::isSwitch(Target target) const {
    return scans() && target.kind <= Target::Kind::Tool && target != Target::of(Answer::Close);
}

Pointer Input::asMeant(Pointer pointer) const {
    const bool isGone =
        pointer.target.isCard() && !game_.table().grid.contains(pointer.target.index);
    pointer.target = isSwitch(pointer.target) || isGone ? Target() : pointer.target;
    return pointer;
}

// A tap on a card counts only if this is at its lift what it was at its press.
std::pair<Status, bool> Input::stateOf(Target target) const {
    return target.isCard()
               ? std::pair(game_.table().spots[target.index].status, game_.ignoresPicks())
               : std::pair<Status, bool>();
}

Time Input::answersDueAt() const {
    return finishedAt_ + (isSimple_ ? Pace::celebration : answersWait);
}

// It waits a while for a finger that is down, which means what is lit now.
Time Input::lightMovesAt() const {
    const auto movedAt = scanner_.movedAt();
    const auto& press = touches_.tap();
    const bool waits = press && press->kind == Pointer::Kind::Finger;
    return movedAt && !game_.pace().hasTwoSwitches
               ? std::max(*movedAt + game_.pace().scanStep,
                          waits ? press->time + longPress : Time{})
               : never;
}

Time Input::restEndsAt() const {
    if (game_.pace().dwell == Time{} || !rest_.since()) {
        return never;
    }
    return std::max(*rest_.since() + game_.pace().dwell, isOver() ? answersDueAt() : Time{});
}

Time Input::holdEndsAt() const {
    const auto since = touches_.inCornerSince();
    return isSimple_ && since ? *since + longPress : never;
}

Scanner::Choices Input::choices() const {
    if (!scans() || game_.isPaused() || showpiece_) {
        return {};
    }
    const Table& table = game_.table();
    std::vector<std::vector<int>> rows(table.grid.rows());
    for (const Answer answer : answers()) {
        if (isChoice(answer)) {
            rows.front().push_back(static_cast<int>(answer));
        }
    }
    for (Place place = 0; place < table.grid.places() && game_.awaitsPick(); ++place) {
        if (table.canBePicked(place)) {
            rows[table.grid.cellOf(place).row].push_back(place);
        }
    }
    std::erase(rows, std::vector<int>());
    return {rows, isOver()};
}

Response Input::taken(Changes changes) {
    Response response = follow(std::move(changes));
    response.isTaken = true;
    return response;
}

// Buttons are left to the front end, which shows them pressed and then calls activate().
Response Input::tap(const Pointer& press) {
    if (isSwitch(press.target)) {
        return pressSwitch(press.kind == Pointer::Kind::OtherButton);
    }
    if (std::exchange(showpiece_, std::nullopt)) {
        return taken();
    }
    if (!press.target.isCard() || press.kind == Pointer::Kind::OtherButton) {
        return follow();
    }
    if (game_.phase() == Phase::FirstLook) {
        touches_.replaceTarget();
    }
    return pick(press.target.index);
}

Response Input::confirm(const Key& key) {
    if (key.isRepeat || key.target.isOnBar()) {
        return key.isRepeat ? taken() : follow();
    }
    if (scans() && key.target != Target::of(Answer::Close)) {
        return pressSwitch(key.name == " ");
    }
    if (isOver() && !key.target.answer() && key.name == "Enter") {
        return answer(Answer::Again);
    }
    return key.target == Target() ? navigate(key) : activate(key.target);
}

Response Input::navigate(const Key& key) {
    const bool escapes = key.name == "Escape";
    if (escapes && isSimple_) {
        tellsWayOut_ = true;
        return taken();
    }
    if (escapes && showsMessage()) {
        isClosed_ = true;
    } else if (const auto move = moveFor(key); move && key.target.isCard()) {
        cursor_ = cursor_.moved(game_.table().grid, *move);
    } else if (!key.target.isOnBar() || !(escapes || key.name.starts_with("Arrow"))) {
        if (key.target == Target() && key.name != "Tab") { // Any key leads back from nowhere.
            moveFocus(Target::card(cursor_.place));
        }
        return follow();
    }
    moveFocus(Target::card(cursor_.place));
    return taken();
}

Response Input::pick(Place place) {
    number_ = 0;
    numberEndsAt_ = never;
    if (game_.isPaused()) {
        picksDueAt_ = clock_() + Touches::doubleTapTime;
        return {.isTaken = true, .endsPause = true};
    }
    if (std::exchange(showpiece_, std::nullopt) || clock_() < picksDueAt_ ||
        !game_.table().grid.contains(place)) {
        return taken();
    }
    tellsWayOut_ = false;
    if (!showsMessage()) {
        moveFocus(Target::card(place));
    }
    return taken(game_.pick(place));
}

Response Input::answer(Answer answer) {
    if (!takesAnswers() || std::ranges::count(answers(), answer) == 0) {
        return taken();
    }
    if (auto changes = startNext(game_, answer)) {
        Response response = taken(std::move(*changes));
        picksDueAt_ = clock_() + Touches::doubleTapTime;
        return response;
    }
    if (answer == Answer::Close) {
        return navigate({"Escape"});
    }
    Response response = taken();
    response.answer = answer;
    return response;
}

Response Input::pressSwitch(bool isSecondSwitch) {
    const Time now = clock_();
    if (now < std::max(switchDueAt_, picksDueAt_)) {
        return taken();
    }
    switchDueAt_ = now + game_.pace().holdOff;
    if (isSecondSwitch && game_.pace().hasTwoSwitches && !scanner_.lit().empty()) {
        scanner_.step(now);
        return taken();
    }
    const std::optional<int> chosen = scanner_.press(now);
    if (chosen && isOver()) {
        return answer(static_cast<Answer>(*chosen));
    }
    // With nothing lit, a press still ends a pause or a first look.
    const bool picks = chosen || game_.isPaused() || game_.phase() == Phase::FirstLook;
    return picks ? pick(chosen.value_or(cursor_.place)) : taken();
}

Response Input::typeDigit(int digit) {
    const Grid& grid = game_.table().grid;
    const int number = 10 * std::exchange(number_, 0) + digit;
    numberEndsAt_ = never;
    if (!game_.showsNumbers() || game_.isPaused() || isOver() || !grid.contains(number - 1)) {
        return follow();
    }
    if (10 * number > grid.places()) {
        return pick(number - 1);
    }
    number_ = number;
    numberEndsAt_ = clock_() + numberPause;
    moveFocus(Target::card(number - 1));
    return taken();
}

void Input::showFound(const Changes& changes) {
    if (changes.isNewGame || !isSimple_ || clock_() >= showpieceEndsAt_) {
        showpiece_.reset();
    }
    if (!isSimple_ || !game_.setup().isFaceUp || !game_.setup().source.deck() ||
        !findEvent<Matched>(changes.events)) {
        return;
    }
    const std::vector<Pair> pairs = game_.cards().pairs;
    for (const Turned& turned : game_.lastGuess()) {
        const Face face = turned.card.face;
        if (const Side& side = sideOf(pairs, face); side.hasPicture()) {
            showpiece_ = {side.picture,
                          side.text.empty() ? sideOf(pairs, face ^ 1).text : side.text};
            showpieceEndsAt_ = clock_() + showpieceStays;
        }
    }
}

void Input::moveFocus(Target target) {
    if (target.isCard() && target.index != cursor_.place) {
        cursor_ = {target.index};
    }
    focus_ = target;
    owesFocus_ = true;
}

} // namespace cardmatch
