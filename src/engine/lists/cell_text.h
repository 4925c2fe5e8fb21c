#pragma once

#include "likeness.h"
#include "text.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace cardmatch {

// Looking into the text of cells. See ListHost for the patterns.

[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Whether a text is among some words that have spaces between them.
[[nodiscard]] bool isOneOf(std::string_view text, std::string_view words);

/// Each once, the commonest first, and those that tie in their order.
[[nodiscard]] Texts commonest(const Texts& texts, std::size_t most);

[[nodiscard]] int countOf(std::string_view text, std::string_view part);
[[nodiscard]] std::string replaced(std::string_view text, std::string_view part,
                                   std::string_view by);

/// Without the spaces at its ends, invisible ones included.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// On one line, with single spaces.
[[nodiscard]] std::string simplified(std::string_view text);

// These two count characters, not bytes.
[[nodiscard]] std::size_t lengthOf(std::string_view text);
[[nodiscard]] std::string_view leftOf(std::string_view text, std::size_t length);

/// The start of a text, on one line, to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);
[[nodiscard]] std::string excerpt(const Texts& cells);

[[nodiscard]] std::optional<int> wholeNumberOf(std::string_view text);
[[nodiscard]] std::optional<double> decimalOf(std::string_view text);
[[nodiscard]] std::string percentDecoded(std::string_view address);

[[nodiscard]] inline std::string fileNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

/// The default value past the end.
template <typename Value>
[[nodiscard]] const Value& valueAt(const std::vector<Value>& values, std::ptrdiff_t index) {
    static const Value none{};
    return index >= 0 && index < std::ssize(values) ? values[index] : none;
}

template <typename Values, typename Value>
[[nodiscard]] bool holds(const Values& values, const Value& value) {
    return std::ranges::find(values, value) != std::ranges::end(values);
}

struct Match {
    std::size_t start = 0;
    Texts groups; ///< The whole match comes first.

    [[nodiscard]] std::size_t end() const { return start + groups.front().size(); }
};

[[nodiscard]] bool matches(std::string_view text, std::string_view pattern);
[[nodiscard]] int countMatching(const Texts& texts, std::string_view pattern);
[[nodiscard]] std::optional<Match> firstMatch(std::string_view text, std::string_view pattern);
[[nodiscard]] std::vector<Match> allMatches(std::string_view text, std::string_view pattern);
[[nodiscard]] Texts splitAtMatches(std::string_view text, std::string_view pattern);
[[nodiscard]] std::string replaceMatches(std::string_view text, std::string_view pattern,
                                         const std::function<std::string(const Texts&)>& byGroups);
[[nodiscard]] std::string replaceMatches(std::string_view text, std::string_view pattern,
                                         const std::string& by = {});

/// The pattern for exactly this text.
[[nodiscard]] std::string literally(std::string_view text);

} // namespace cardmatch
