#pragma once

#include "deck.h"

#include <QJsonArray>

#include <optional>

namespace cardmatch {

/// Pairs as decks and saved games store them.
[[nodiscard]] QJsonArray pairsToJson(std::span<const Pair> pairs);

/// Nothing unless every entry is two sides, each with a text or the name of a prepared picture.
[[nodiscard]] std::optional<std::vector<Pair>> pairsFromJson(const QJsonValue& json);

} // namespace cardmatch
