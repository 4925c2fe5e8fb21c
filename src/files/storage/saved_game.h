#pragma once

#include "record.h"

#include <QDateTime>
#include <QJsonObject>
#include <QString>

#include <optional>

namespace cardmatch {

/// A record as it is stored.
struct SavedGame {
    QString id;     ///< Given at the deal, and kept when the game is continued.
    QDateTime when; ///< Of the last guess.
    Record record;
    bool finished = false;

    /// Whether this is `earlier`, or `earlier` with more flips. Two windows that go on from one
    /// game share its id, but neither continues the other.
    [[nodiscard]] bool continues(const SavedGame& earlier) const;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

[[nodiscard]] QJsonObject gameToJson(const SavedGame& game);

/// Nothing if a field is missing or out of range. The flips are not replayed.
[[nodiscard]] std::optional<SavedGame> gameFromJson(const QJsonObject& json);

} // namespace cardmatch
