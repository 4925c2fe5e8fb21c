#pragma once

#include "card_names.h"
#include "event.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace cardmatch {

/// All that the sentences are made from, so they cannot give a face-down card away.
struct Scene {
    const Table& table;
    FaceNamer nameOf;
    Place focus = 0;         ///< The keyboard's place, which the screen reader has already named.
    QStringList players;     ///< Their names by seat. Empty in a solo game.
    bool byComputer = false; ///< Who made the flips that are told.
};

/// The sentences that are spoken about a game.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Narration)

public:
    /// A game that has just been dealt or taken up again.
    [[nodiscard]] static QString opening(const Table& table, const QStringList& players = {});

    /// The events that led to the scene, in order. Empty if none is worth a word.
    [[nodiscard]] static QString events(const Events& events, const Scene& scene);

    /// A guess of two cards, of one so far, or of none.
    [[nodiscard]] static QString guess(std::span<const Turned> cards, const Scene& scene);

    [[nodiscard]] static QString score(const Table& table, const QStringList& players = {});

    /// The row that has the focus. Neighbors that show no face are told together.
    [[nodiscard]] static QString row(const Scene& scene);

private:
    [[nodiscard]] static QString event(const Event& event, const Scene& scene);
    [[nodiscard]] static QString cardAndPlace(const Turned& turned, const Scene& scene);
    [[nodiscard]] static QString pairsOf(Seat seat, const Table& table, const QStringList& players);
    [[nodiscard]] static QString turnOf(Seat seat, const QStringList& players);
    [[nodiscard]] static QString pairsLeft(const Table& table);
    [[nodiscard]] static QString columns(int first, int last, const Spot& spot, const Scene& scene);
};

} // namespace cardmatch
