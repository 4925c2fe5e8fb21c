#include "game_ending.h"

#include "board_view.h"
#include "confetti.h"
#include "game_driver.h"
#include "game_words.h"
#include "live_preferences.h"
#include "messenger.h"
#include "missed_pairs_view.h"
#include "qt_text.h"
#include "replay.h"
#include "result_panel.h"
#include "storage.h"
#include "theme_switcher.h"
#include "titles.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cardmatch {
namespace {

std::string twoToALine(const Texts& scores) {
    std::string lines = scores.front();
    for (std::size_t i = 1; i < scores.size(); ++i) {
        lines += (i % 2 == 0 ? "\n" : "  •  ") + scores[i];
    }
    return lines;
}

class GameEnding final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::GameEnding)

public:
    GameEnding(GameDriver& driver, Storage& storage, BoardView& board, const ThemeSwitcher& themes,
               const LivePreferences& preferences, Messenger& messenger, Clock clock)
        : QObject(&board), driver_(driver), storage_(storage), board_(board), themes_(themes),
          preferences_(preferences), messenger_(messenger), clock_(std::move(clock)) {
        connect(&driver, &GameDriver::started, this, [this] { finishedGame_.reset(); });
        connect(&driver, &GameDriver::happened, this, &GameEnding::celebrate);
        connect(&driver, &GameDriver::inputChanged, this, &GameEnding::follow);
        connect(&driver, &GameDriver::parFound, this,
                [this] { amend(GameWords::par(*driver_.game().coach().par())); });
        connect(&driver, &GameDriver::answered, this, [this](Answer answer) {
            if (answer == Answer::CopyResult) {
                QGuiApplication::clipboard()->setText(
                    toQt(DailyWords::result(*driver_.game().finishedRecord(), streak_)));
                messenger_.remark(tr("The result is copied. It gives away no card."));
            }
        });
    }

private:
    void celebrate(const Events& events) {
        if (!findEvent<Finished>(events)) {
            return;
        }
        consultHistory();
        board_.celebrate();
        if (!preferences_.value().reduceMotion) {
            confetti_ = throwConfetti(board_.parentWidget(), clock_);
        }
    }

    void consultHistory() {
        const GameController& game = driver_.game();
        finishedGame_ = std::make_unique<QObject>();
        standing_ = Standing::withoutRecord(*game.finishedRecord());
        streak_ = 0;
        if (const auto day = dayOf(game.setup())) {
            storage_.read<GameStore>(
                finishedGame_.get(), [day](GameStore& store) { return store.streakUpTo(*day); },
                [this](int days) {
                    streak_ = days;
                    amend(days > 0 ? DailyWords::streak(days) : "");
                });
        }
        if (!standing_ && game.setup().isSolo()) {
            storage_.read<GameStore>(
                finishedGame_.get(),
                [id = game.gameId()](GameStore& store) { return store.standingOf(id); },
                [this](std::optional<Standing> found) {
                    standing_ = found;
                    amend(found ? GameWords::standing(*found) : "");
                });
        }
    }

    void follow() {
        const Input& input = driver_.input();
        const bool isOtherMode = std::exchange(wasSimple_, input.isSimple()) != input.isSimple();
        if (panel_ && (!input.showsMessage() || isOtherMode)) {
            panel_->hide();
            std::exchange(panel_, nullptr)->deleteLater();
        }
        if (!input.showsMessage()) {
            delete confetti_;
        } else if (!panel_ && finishedGame_) {
            open();
        }
    }

    void open() {
        const ResultMessage shown = message();
        messenger_.say(shown.spoken);
        QWidget* missed = nullptr;
        if (shown.answers.contains(Answer::Practice)) {
            missed = createMissedPairsView(missedPairs(*driver_.game().finishedRecord()),
                                           themes_.mediaFolders(), &board_);
            messenger_.say(missed->accessibleName());
        }
        panel_ = new ResultPanel(shown, missed, board_.parentWidget());
        panel_->stackUnder(confetti_);
        connect(panel_, &ResultPanel::answered, this,
                [this](Answer answer) { driver_.activate(Target::of(answer)); });
    }

    void amend(const std::string& news) {
        if (panel_ && !driver_.input().isSimple()) {
            panel_->amend(message());
            messenger_.say(toQt(news));
        }
    }

    ResultMessage message() const {
        const GameController& game = driver_.game();
        const bool isSimple = driver_.input().isSimple();
        Outcome outcome = GameWords::outcome(game, standing_, preferences_.value().showClock);
        outcome.notes.push_back(streak_ > 0 ? DailyWords::streak(streak_) : "");
        std::map<Answer, QString> answers;
        for (const Answer answer : driver_.input().answers()) {
            answers[answer] = toQt(GameWords::answer(game, answer));
        }
        return {.headline = toQt(outcome.headline),
                .details =
                    toQt(outcome.areScores ? twoToALine(outcome.details) : joined(outcome.details)),
                .note = toQt(joined(outcome.notes)),
                .spoken = toQt(isSimple ? outcome.headline : outcome.spoken()),
                .answers = answers,
                .isSimple = isSimple};
    }

    GameDriver& driver_;
    Storage& storage_;
    BoardView& board_;
    const ThemeSwitcher& themes_;
    const LivePreferences& preferences_;
    Messenger& messenger_;
    Clock clock_;
    ResultPanel* panel_ = nullptr;
    QPointer<QWidget> confetti_;
    bool wasSimple_ = false;
    std::unique_ptr<QObject> finishedGame_; ///< What the storage answers to.
    std::optional<Standing> standing_;
    int streak_ = 0; ///< In days. Zero until they are counted.
};

} // namespace

void celebrateWins(GameDriver& driver, Storage& storage, BoardView& board,
                   const ThemeSwitcher& themes, const LivePreferences& preferences,
                   Messenger& messenger, Clock clock) {
    new GameEnding(driver, storage, board, themes, preferences, messenger, std::move(clock));
}

} // namespace cardmatch
