#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cardmatch {

/// How a spreadsheet in English shows a cell's number.
class NumberFormat {
public:
    struct Part {
        enum class Kind { Literal, Percent, Digits, DateTime, General, Unknown };

        Kind kind;
        std::string text; ///< A code is in lower case, with n for minutes.
    };

    /// For a code such as 000 or d-mmm.
    explicit NumberFormat(const std::string& code);

    /// Nothing if the code has parts that are not understood, such as conditions, eras or the
    /// months of another language. Most workbooks count their days from 1900.
    [[nodiscard]] std::optional<std::string> show(double number, bool isFrom1904 = false) const;

private:
    std::vector<std::vector<Part>> sections_{1}; ///< For positive numbers, negative ones and zero.
    bool isUnderstood_ = false;
};

/// The code that workbooks give only by this number. It is understood if all regions share it.
[[nodiscard]] std::string builtInFormat(int id);

/// As the format General shows it.
[[nodiscard]] std::string generalNumber(double number);

} // namespace cardmatch
