#pragma once

#include "card_names.h"
#include "enlargement.h"
#include "game_words.h"
#include "input.h"
#include "page_sources.h"

namespace cardmatch {

// What the page shows, in the forms that src/web/page/types.ts declares.

/// The board, its layout in the room, and the words around it. A card is null if it is as on the
/// table that was `shown` last, which spares a slow phone most of a tap's work.
[[nodiscard]] Json boardView(const GameController& game, Viewport viewport, const FaceNamer& nameOf,
                             std::span<const Pair> pairs, const std::optional<Table>& shown);

/// That of a face's words. Empty if it is not known, or the face is named in the page's own.
[[nodiscard]] std::string languageOf(const SharedDeck& deck, std::span<const Pair> pairs,
                                     Face face);

/// The focus, what is lit, pressed or rested on, and the answers to a finished game.
[[nodiscard]] Json inputView(const GameController& game, const Input& input);

/// Every face of a deck's board, in an order that says nothing of their places.
[[nodiscard]] Json facesView(std::span<const Pair> pairs, const CardSource& source);

/// The cards whose words may need enlarging, and the sizes for that.
[[nodiscard]] Json guessView(const ShownGuess& guess, Time now, Extent board);
[[nodiscard]] Json calloutsView(std::span<const Callout> callouts);

/// What the dialogs offer.
[[nodiscard]] Json menuView(const GameController& game, const PageSources& sources,
                            std::span<const SavedGame> others, std::vector<Player> seats);

/// More of that: each board's best, and the deal of the day.
[[nodiscard]] Json recordsView(const PersonalRecords& records, const PageSources& sources,
                               Day today);
/// By seat, once the one that is "changing" has its next.
[[nodiscard]] Json colorsView(const Json& request);

} // namespace cardmatch
