#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cardmatch {

/// The year from which a workbook counts its days.
enum class DateEpoch { Of1900, Of1904 };

/// How a spreadsheet in English shows a cell's number.
class NumberFormat {
public:
    struct Part {
        enum class Kind { Literal, Percent, Digits, DateTime, General, Unknown };

        Kind kind;
        std::string text;
    };

    /// For a code such as 000 or d-mmm.
    explicit NumberFormat(const std::string& code);

    /// One that workbooks give only by its number. It is understood if it is the same in all
    /// regions.
    [[nodiscard]] static NumberFormat builtIn(int id);

    /// Nothing if the code has parts that are not understood, such as conditions, eras or the
    /// months of another language.
    [[nodiscard]] std::optional<std::string> show(double number, DateEpoch epoch) const;

private:
    std::vector<std::vector<Part>> sections_{1}; ///< For positive numbers, negative ones and zero.
};

/// As the format General shows it.
[[nodiscard]] std::string generalNumber(double number);

} // namespace cardmatch
