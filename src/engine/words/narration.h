#pragma once

#include "card_names.h"
#include "game_controller.h"

namespace cardmatch {

/// All that the sentences are made from, so they cannot give a face-down card away.
struct Scene {
    const Table& table;
    FaceNamer nameOf;
    Place focus = 0;         ///< The keyboard's place, which the screen reader has already named.
    Texts players;           ///< Their names by seat. Empty in a solo game.
    bool byComputer = false; ///< Who made the flips that are told.
    std::optional<Place> missedPartner;
    std::optional<Place> helpersCard;

    [[nodiscard]] static Scene of(const GameController& game, FaceNamer nameOf, Place focus);
};

/// The sentences that are spoken about a game.
class Narration {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::Narration)

public:
    /// A game that has just been dealt, or taken up again, perhaps with a guess `begun`.
    [[nodiscard]] static std::string start(const Setup& setup, std::span<const Turned> begun,
                                           const Scene& scene);

    /// The events that led to the scene, in order. Empty if none is worth a word.
    [[nodiscard]] static std::string events(const Events& events, const Scene& scene);

    /// A guess of two cards, of one so far, or of none.
    [[nodiscard]] static std::string guess(std::span<const Turned> cards, const Scene& scene);

    [[nodiscard]] static std::string score(const Table& table, const Texts& players = {});

    /// The row that has the focus. Neighbors that show no face are told together.
    [[nodiscard]] static std::string row(const Scene& scene);

private:
    [[nodiscard]] static std::string event(const Event& event, const Scene& scene);
    [[nodiscard]] static std::string helper(const Scene& scene);
    [[nodiscard]] static std::string cardAndPlace(const Turned& turned, const Scene& scene);
    [[nodiscard]] static std::string partnerOf(Place first, const Scene& scene);
    [[nodiscard]] static std::string pairsOf(Seat seat, const Table& table, const Texts& players);
    [[nodiscard]] static std::string turnOf(Seat seat, const Texts& players);
    [[nodiscard]] static std::string pairsLeft(const Table& table);
    [[nodiscard]] static std::string columns(int first, int last, const Spot& spot,
                                             const Scene& scene);
};

} // namespace cardmatch
