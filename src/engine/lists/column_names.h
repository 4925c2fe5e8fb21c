#pragma once

#include <optional>
#include <string>

namespace cardmatch {

/// What a cell says about its column, if it is a header.
struct ColumnName {
    enum class Kind {
        Language, ///< "Spanish", "Deutsch"
        Side,     ///< "Word", "Answer"
        Spare,    ///< "Notes", "No."
    };

    Kind kind = Kind::Side;
    std::string meaning;  ///< The same for a name and its translations.
    std::string language; ///< Its code, if it names exactly one, as "Word in Spanish" does too.
};

[[nodiscard]] std::optional<ColumnName> recognizeColumnName(const std::string& cell);

} // namespace cardmatch
