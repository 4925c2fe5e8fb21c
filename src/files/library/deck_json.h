#pragma once

#include "deck.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace cardmatch {

[[nodiscard]] QJsonObject deckToJson(const Deck& deck);

/// Nothing unless the id, the title and all pairs are sound. The caller checks the version.
[[nodiscard]] std::optional<Deck> deckFromJson(const QJsonObject& json);

/// Whether a deck could have this id. An id names a file, and none leads out of a folder.
[[nodiscard]] bool isDeckId(const QString& id);

/// The id of a new deck: equal for equal pairs, on any computer.
[[nodiscard]] std::string idOfPairs(std::span<const Pair> pairs);

/// The names of the pictures, each once.
[[nodiscard]] QStringList picturesOf(std::span<const Pair> pairs);

} // namespace cardmatch
