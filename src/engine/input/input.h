#pragma once

#include "pointers.h"
#include "scanner.h"

namespace cardmatch {

/// What an input came to, beyond the state that Input and GameController show.
struct Response {
    Changes changes;
    bool isTaken = false;          ///< The front end must keep the event from its own controls.
    bool movesFocus = false;       ///< To Input::focus().
    bool leavesSimpleMode = false; ///< This and the next two are for the front end to carry out.
    bool endsPause = false;
    std::optional<Answer> answer;
};

/// What the switch would pick now.
struct Lit {
    std::vector<Place> cards; ///< The face-down cards of a row, or one of them.
    bool isRow = false;
    std::optional<Answer> answer;

    friend bool operator==(const Lit&, const Lit&) = default;
};

struct Resting {
    Target target;
    Wait wait;
};

/// A picture that has just been found, to be shown large.
struct Showpiece {
    std::string picture;
    std::string name;
};

/// Decides what each press, move, lift and key means, and where the focus goes.
///
/// A front end reports those, passes what it has asked of the controller itself through follow(),
/// and calls advance() once timeToNextStep() has passed.
class Input {
public:
    /// Input this soon after a win was meant for the last card.
    static constexpr Time answersWait{700};

    /// How long an adult holds the corner to leave simple mode.
    static constexpr Time longPress{3000};

    /// A typed number that could grow longer is picked after this pause.
    static constexpr Time numberPause{1000};
    static constexpr Time showpieceStays{2500};

    /// See answersTo() for the `extras`.
    Input(GameController& game, Clock clock, Answers extras = {});

    [[nodiscard]] Target focus() const { return focus_; }
    [[nodiscard]] Place cursor() const { return cursor_.place; }

    /// The focus is marked only for those who use it: beside a finger it would distract.
    [[nodiscard]] bool marksFocus() const { return usesKeys_ && lit().cards.empty(); }

    /// The card that a finger would turn by lifting.
    [[nodiscard]] std::optional<Place> pressedCard() const;
    [[nodiscard]] std::optional<Resting> resting() const;
    [[nodiscard]] Lit lit() const;

    /// Only in simple mode with the cards face up. A pick puts it away, and does nothing else.
    [[nodiscard]] const std::optional<Showpiece>& showpiece() const { return showpiece_; }
    [[nodiscard]] bool isSimple() const { return isSimple_; }

    /// Whether to say how simple mode is left: from each start until the first pick.
    [[nodiscard]] bool tellsWayOut() const { return isSimple_ && tellsWayOut_; }

    /// Once the message is closed, the first of its answers stays, for the bar to show.
    [[nodiscard]] bool showsMessage() const { return isOver() && !isClosed_; }
    [[nodiscard]] Answers answers() const;
    [[nodiscard]] bool takesAnswers() const { return isOver() && clock_() >= answersDueAt(); }

    Response press(const Pointer& pointer);
    Response move(const Pointer& pointer);
    Response lift(const Pointer& pointer);

    /// The system has taken the touch for its own gesture.
    Response cancel(const Pointer& pointer);
    Response key(const Key& key);

    /// A button has been pressed by the front end's own means, or by a screen reader.
    Response activate(Target target);

    /// The focus has moved by Tab, or by a screen reader.
    void noteFocus(Target target);

    Response setSimple(bool simple);
    Response follow(Changes changes = {});

    /// For the game too. Nothing while only the player can move it on.
    [[nodiscard]] std::optional<Time> timeToNextStep() const;
    Response advance();

private:
    [[nodiscard]] bool isOver() const { return game_.phase() == Phase::Over; }
    [[nodiscard]] bool scans() const { return game_.pace().scans(); }
    [[nodiscard]] bool isSwitch(Target target) const;
    [[nodiscard]] bool plays(Target target) const { return target.isCard() || isSwitch(target); }
    [[nodiscard]] Pointer asMeant(Pointer pointer) const;
    [[nodiscard]] std::pair<Status, bool> stateOf(Target target) const;
    [[nodiscard]] Time answersDueAt() const;
    [[nodiscard]] Time lightMovesAt() const;
    [[nodiscard]] Time restEndsAt() const;
    [[nodiscard]] Time holdEndsAt() const;
    [[nodiscard]] Scanner::Choices choices() const;
    Response taken(Changes changes = {});
    Response tap(const Pointer& press);
    Response confirm(const Key& key);
    Response navigate(const Key& key);
    Response pick(Place place);
    Response answer(Answer answer);
    Response pressSwitch(bool isSecondSwitch);
    Response typeDigit(int digit);
    void showFound(const Changes& changes);
    void moveFocus(Target target);

    GameController& game_;
    Clock clock_;
    Answers extras_;
    Touches touches_;
    std::pair<Status, bool> pressedState_;
    RestingPointer rest_;
    Scanner scanner_;
    Lit lit_;
    std::optional<Showpiece> showpiece_;
    Time showpieceEndsAt_ = Time::max();
    Cursor cursor_;
    Target focus_ = Target::card(0);
    int number_ = 0;
    Time numberEndsAt_ = Time::max();
    Time finishedAt_{};
    Time picksDueAt_{};
    Time switchDueAt_{};
    bool owesFocus_ = false;
    bool usesKeys_ = false;
    bool hasTabbed_ = false; ///< Then the light leaves the focus to whoever sets the game up.
    bool isSimple_ = false;
    bool tellsWayOut_ = false;
    bool isClosed_ = false;
    bool wasPaused_ = false;
};

} // namespace cardmatch
