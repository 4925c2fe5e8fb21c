#pragma once

#include <QObject>

namespace cardmatch {

class Banner;
class CardSource;
class DeckInPlay;
class DeckShelf;
class GameDriver;
class Storage;

/// Stores each game that the player chooses, and deals it again another day.
class ChoicesKeeper final : public QObject {
    Q_OBJECT

public:
    ChoicesKeeper(GameDriver& driver, Storage& storage, DeckShelf& shelf, const DeckInPlay& inPlay,
                  Banner& banner, QObject* parent);

    /// At the start. It leaves the first game alone if that is the same but for its shuffle.
    void dealFirstGame();

    /// For the person who has just been chosen.
    void handOver();

private:
    [[nodiscard]] CardSource lastSource();

    GameDriver& driver_;
    Storage& storage_;
    DeckShelf& shelf_;
    Banner& banner_;
};

} // namespace cardmatch
