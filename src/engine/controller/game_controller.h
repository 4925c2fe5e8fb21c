#pragma once

#include "coach.h"
#include "lesson.h"
#include "statistics.h"

namespace cardmatch {

/// What a call brought about that is worth telling once. All else is read from the controller.
struct Changes {
    bool isNewGame = false;
    Events events;
    bool gaveHint = false;
    bool foundPar = false;
    bool isRearranged = false; ///< The table has other rows.

    /// The deck pairs the two cards that were picked, but on this board each has another partner.
    /// A round then drops the second pick.
    bool isAlsoPair = false;
    /// To be played in place of any other, with setSounding(). It is of a card that has just been
    /// turned, or that was picked again while it shows.
    std::optional<Utterance> utterance;
};

/// The games that the same players have finished in a row.
struct WinTally {
    std::vector<Player> players;
    std::vector<int> wins; ///< By seat. A tie is nobody's.
    int games = 0;
};

/// One game after another, with their time and saving. Nothing that it gives to
/// be shown is of a card that is face down. Picks and the passing of time come through Input.
///
/// After each call the front end tells the Changes, shows the state, and answers the Coach's
/// solveRequest() with supply().
class GameController {
public:
    struct Host {
        Clock clock = steadyTime;
        Calendar calendar = systemDate;

        /// Stores a game in place of its earlier state. It must not call the controller's actions.
        std::function<void(const SavedGame&)> save = [](const SavedGame&) {};

        /// The same for a round of learning.
        std::function<void(const Round&)> saveRound = [](const Round&) {};

        /// How far the player's clocks are ahead of the calendar's UTC.
        std::function<Time()> utcOffset = [] { return Time{}; };
    };

    GameController(const Setup& setup, Pace pace, Host host);
    GameController(const GameController&) = delete;
    GameController& operator=(const GameController&) = delete;

    // What to show.

    [[nodiscard]] const Setup& setup() const { return play_.setup(); }
    [[nodiscard]] const Pace& pace() const { return play_.pace(); }
    [[nodiscard]] const Table& table() const { return play_.table(); }
    [[nodiscard]] Phase phase() const { return play_.phase(); }
    [[nodiscard]] bool isComputersTurn() const { return play_.isComputersTurn(); }
    [[nodiscard]] bool awaitsPick() const { return play_.awaitsPick(); }
    [[nodiscard]] bool showsNumbers() const {
        return (setup().mayBeForClass() ? pace().showsNumbers : pace().showsOwnNumbers) &&
               !table().isFaceUp;
    }
    [[nodiscard]] bool isPaused() const { return pausedAt_.has_value(); }
    [[nodiscard]] std::optional<Wait> wait() const { return play_.wait(now()); }
    [[nodiscard]] Time elapsed() const { return play_.elapsed(now()); }
    [[nodiscard]] bool isClockRunning() const;

    /// Whether a person has to sit out a miss or a computer's turn before a pick does anything.
    [[nodiscard]] bool ignoresPicks() const;

    /// What is on the board, but not where.
    [[nodiscard]] Dealt cards() const { return play_.record().cards(); }

    /// The cards of the guess that is under way, or else of the last one.
    [[nodiscard]] std::span<const Turned> lastGuess() const { return lastGuess_; }

    /// The card that a computer is about to turn, that a hint or a helper is for, or the
    /// missedPartner().
    [[nodiscard]] std::optional<Place> pointedAt() const;
    /// In a round, from a miss until the next pick: the card that its first one goes with.
    [[nodiscard]] std::optional<Place> missedPartner() const;

    [[nodiscard]] const Coach& coach() const { return coach_; }

    /// The whole record once no card is hidden any more, and until then null.
    [[nodiscard]] const Record* finishedRecord() const;

    [[nodiscard]] const std::string& gameId() const { return gameId_; }
    [[nodiscard]] const WinTally& tally() const { return tally_; }

    /// Null unless the game is a round of learning, or the reward for one.
    [[nodiscard]] const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }

    /// That lesson, which must exist, with the round that is under way.
    [[nodiscard]] Lesson lessonSoFar() const;
    [[nodiscard]] LocalDay today() const;

    // What the player does. Those down to pick() replace the game, and nothing due in the old
    // one happens.

    Changes start(const Setup& setup);
    Changes reset();
    Changes rematch() { return lesson_ ? nextRound() : start(setup().rematch()); }
    Changes restart() { return begin(play_.restarted()); }

    /// Starts a round. More follow, until another game is started. The deck must be isLearnable().
    Changes learn(Lesson lesson);

    /// The reward for a round that is over: Concentration with its pairs.
    Changes playRound();

    /// Starts a game for another person, who has seen no deal and won no game so far.
    Changes handOver(const Setup& setup);

    /// For a game that isPlayable(). The games after it are dealt from `wholeDeck`, or without that
    /// from the pairs that it has itself.
    Changes resume(const SavedGame& game, const std::optional<SharedDeck>& wholeDeck = {});

    /// A pick that is not allowed now is dropped, not kept for later.
    Changes pick(Place place);

    /// Unless the coach refuses, the hint comes now or with its board's solution.
    Changes askForHint();

    Changes setPace(Pace pace) { return settle(play_.setPace(pace)); }

    /// While it is paused no time passes and no card turns. Pause before leaving, since it saves.
    Changes setPaused(bool paused);

    /// Takes all of the learner's rounds, since another window may have added some.
    void updateProgress(std::vector<Round> rounds);

    /// Takes a new version of the deck in play for the games that follow. Any other is ignored.
    Changes updateDeck(const SharedDeck& deck);

    /// Stores what has not been stored yet, which is at most half a guess.
    void save();

    /// The game as it stands, only to be stored. Before its first guess save() leaves it out.
    [[nodiscard]] SavedGame snapshot() const;

    /// Goes on from a stored tally, if that is of the present players.
    void restoreTally(const WinTally& tally);

    /// Tells it of the stored unfinished games, whose deals have been seen.
    void noteUnfinished(std::span<const SavedGame> games);

    // What the front end owes it.

    /// The room for the board, now and for the games that follow.
    Changes fitTo(Viewport viewport);

    /// Whether an utterance is being played. The game waits for its end.
    Changes setSounding(bool sounding);

    /// Nothing while only the player can move the game on.
    [[nodiscard]] std::optional<Time> timeToNextStep() const;
    Changes advance();

    Changes supply(std::shared_ptr<const Solver> solver);

private:
    friend struct HiddenCards; // Tests have to know where the pairs lie.

    /// What a save keeps up to date.
    struct SavedState {
        std::size_t flips = 0;
        bool helped = false;

        friend bool operator==(SavedState, SavedState) = default;
    };

    [[nodiscard]] SavedState savedState() const {
        return {play_.record().flips.size(), play_.record().helped};
    }

    [[nodiscard]] Time now() const { return pausedAt_.value_or(host_.clock()) - origin_; }
    Changes begin(Play next, const SavedGame* continued = nullptr);
    Changes nextRound();
    Changes dealInLesson(std::vector<Pair> pairs, bool isRound);
    void closeRound();
    [[nodiscard]] bool isLeftOverRound() const;
    [[nodiscard]] bool areAlsoPair(Card one, Card other) const;
    Changes settle(Events events);
    [[nodiscard]] std::optional<Utterance> utter(Face face);
    void countWin();
    void markIfReplay();

    Host host_;
    Time origin_;
    std::optional<Time> pausedAt_;
    Play play_;
    Coach coach_{play_};
    std::string gameId_;
    SavedState saved_;
    std::vector<Turned> lastGuess_;
    std::optional<Viewport> viewport_;
    std::optional<Lesson> lesson_;
    std::optional<Round> round_; ///< As it was last stored, until the lesson has it.
    Date guessedAt_;             ///< In that round.
    int roundPairs_ = mostRoundPairs;
    WinTally tally_;
    Time utteredAt_{};
    SeenDeals seen_;
};

} // namespace cardmatch
