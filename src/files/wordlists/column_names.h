#pragma once

#include <QString>

#include <optional>

namespace cardmatch {

/// What a cell says about its column, if it is a header.
struct ColumnName {
    enum class Kind {
        Language, ///< "Spanish", "Deutsch"
        Side,     ///< "Word", "Answer"
        Spare,    ///< "Notes", "No."
    };

    Kind kind = Kind::Side;
    QString meaning; ///< The same for a name and its translations.
};

[[nodiscard]] std::optional<ColumnName> recognizeColumnName(const QString& cell);

} // namespace cardmatch
