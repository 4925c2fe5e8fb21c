#pragma once

#include "background_work.h"
#include "choices.h"
#include "game_controller.h"

#include <QObject>
#include <QTimer>

namespace cardmatch {

/// Gives the GameController a timer and a thread to solve on, and turns its answers into signals.
class GameDriver final : public QObject {
    Q_OBJECT

public:
    GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent = nullptr);

    [[nodiscard]] const GameController& game() const { return game_; }

    [[nodiscard]] const Choices& choices() const { return choices_; }
    void setChoices(Choices choices) { choices_ = std::move(choices); }

    /// For a game that the player has chosen.
    void start(const Setup& setup);

    /// The same with other cards, at the size that they last had, and for the same players.
    void play(const CardSource& source);

    void handOver(const Setup& setup) { publish(game_.handOver(setup)); }
    void reset() { publish(game_.reset()); }
    void playAgain(bool larger = false) { publish(game_.playAgain(larger)); }
    void restart() { publish(game_.restart()); }
    void learn(const Lesson& lesson) { publish(game_.learn(lesson)); }
    void playRound() { publish(game_.playRound()); }
    void resume(const SavedGame& saved, const std::optional<SharedDeck>& wholeDeck = {}) {
        publish(game_.resume(saved, wholeDeck));
    }

    void pick(Place place) { publish(game_.pick(place)); }
    void typeDigit(int digit) { publish(game_.typeDigit(digit)); }
    void pressSwitch() { publish(game_.pressSwitch()); }
    void offerButtons(int count) { publish(game_.offerButtons(count)); }
    void askForHint() { publish(game_.askForHint()); }
    void advance() { publish(game_.advance()); }
    void setPace(Pace pace) { publish(game_.setPace(pace)); }
    void setSimple(bool simple) { game_.setSimple(simple); }
    void setPaused(bool paused) { publish(game_.setPaused(paused)); }
    void updateDeck(const SharedDeck& deck) { publish(game_.updateDeck(deck)); }
    void setSounding(bool sounding);
    void save() { game_.save(); }
    void noteUnfinished(std::span<const SavedGame> games) { game_.noteUnfinished(games); }

    /// It does not emit changed(), so it may be called while a start is still being shown.
    void fitTo(Room room);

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
    void rearranged();
    void lightMoved();
    void numberTyped(cardmatch::Place place);
    void buttonChosen(int index);

private:
    void publish(const Changes& changes);
    void schedule();

    GameController game_;
    Choices choices_;
    QTimer timer_;
    bool solving_ = false;
    BackgroundWork work_;
};

} // namespace cardmatch
