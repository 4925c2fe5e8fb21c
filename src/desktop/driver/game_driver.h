#pragma once

#include "background_work.h"
#include "choices.h"
#include "input.h"

#include <QObject>
#include <QTimer>

namespace cardmatch {

/// Gives the engine a timer and a thread to solve on, and turns its responses into signals.
class GameDriver final : public QObject {
    Q_OBJECT

public:
    GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent = nullptr);

    [[nodiscard]] const GameController& game() const { return game_; }
    [[nodiscard]] const Input& input() const { return input_; }

    [[nodiscard]] const Choices& choices() const { return choices_; }
    void setChoices(Choices choices) { choices_ = std::move(choices); }

    /// For a game that the player has chosen.
    void start(const Setup& setup);

    /// The same with other cards, at the size that they last had, and for the same players.
    void play(const CardSource& source);

    void handOver(const Setup& setup) { publish(game_.handOver(setup)); }
    void reset() { publish(game_.reset()); }
    void restart() { publish(game_.restart()); }
    void learn(const Lesson& lesson) { publish(game_.learn(lesson)); }
    void resume(const SavedGame& saved, const std::optional<SharedDeck>& wholeDeck = {}) {
        publish(game_.resume(saved, wholeDeck));
    }

    // The first three return whether the event is taken.
    bool press(const Pointer& pointer) { return publish(input_.press(pointer)); }
    bool lift(const Pointer& pointer) { return publish(input_.lift(pointer)); }
    bool key(const Key& key) { return publish(input_.key(key)); }
    void move(const Pointer& pointer) { publishInput(input_.move(pointer)); }
    void cancel() { publishInput(input_.cancel({})); }
    void activate(Target target) { publish(input_.activate(target)); }
    void noteFocus(Target target) { input_.noteFocus(target); }

    void askForHint() { publish(game_.askForHint()); }
    void advance() { publish(input_.advance()); }
    void setPace(Pace pace) { publish(game_.setPace(pace)); }
    void setSimple(bool simple) { publish(input_.setSimple(simple)); }
    void setPaused(bool paused) { publish(game_.setPaused(paused)); }
    void updateDeck(const SharedDeck& deck) { publish(game_.updateDeck(deck)); }
    void setSounding(bool sounding);
    void save() { game_.save(); }
    void noteUnfinished(std::span<const SavedGame> games) { game_.noteUnfinished(games); }

    /// It does not emit changed(), so it may be called while a start is still being shown.
    void fitTo(Viewport viewport);

signals:
    // In this order.
    void chosen(const cardmatch::Setup& setup);
    void saveWanted(const cardmatch::SavedGame& saved);
    void roundSaveWanted(const cardmatch::Round& round);
    void started();
    void changed(); ///< Anything may have.
    void parFound();
    void happened(const cardmatch::Events& events);
    void uttered(const cardmatch::Utterance& utterance);
    void hinted();
    void pickedAlsoPair();
    void rearranged();
    void inputChanged(); ///< What Input shows may have.
    void focusMoved();
    void simpleModeLeft();
    void pauseEnded();
    void answered(cardmatch::Answer answer); ///< With one that starts no game.

private:
    void publish(const Changes& changes) { publish(input_.follow(changes)); }
    bool publish(const Response& response);
    void publishInput(const Response& response);
    void schedule();

    GameController game_;
    Input input_;
    Choices choices_;
    QTimer timer_;
    bool solving_ = false;
    BackgroundWork work_;
};

} // namespace cardmatch
