#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cardmatch {

/// How a spreadsheet in English shows a cell's number.
class NumberFormat {
public:
    struct Part {
        /// 0 for digits, G for General, % and " for a literal. A part of a time has its code's
        /// letter, but n for minutes, and a capital for a duration.
        char kind;
        std::string text;
    };

    /// For a code such as 000 or d-mmm.
    explicit NumberFormat(const std::string& code);

    /// Nothing if the code has parts that are not understood, such as conditions, eras or the
    /// months of another language. Most workbooks count their days from 1900.
    [[nodiscard]] std::optional<std::string> show(double number, bool isFrom1904 = false) const;

private:
    std::vector<std::vector<Part>> sections_; ///< For positive numbers, negative ones and zero.
};

/// The code that workbooks give only by this number. It is understood if all regions share it.
[[nodiscard]] std::string builtInFormat(int id);

/// As the format General shows it.
[[nodiscard]] std::string generalNumber(double number);

} // namespace cardmatch
