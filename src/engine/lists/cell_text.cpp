#include "cell_text.h"

#include "json_fields.h"
#include "list_host.h"

#include <charconv>

namespace cardmatch {
namespace {

/// How many bytes the space has with which a text starts. Zero if there is none.
std::size_t spaceAt(std::string_view text) {
    const bool isInvisible = text.starts_with("\u200B") || text.starts_with("\uFEFF");
    return isInvisible ? 3 : (text.empty() ? 0 : sizeOfSpaceAt(text));
}

std::vector<Match> matchesIn(std::string_view text, std::string_view pattern, bool all) {
    std::vector<Match> found;
    for (Texts& parts : listHost().match(pattern, text, all)) {
        const std::size_t start = (found.empty() ? 0 : found.back().end()) + parts.front().size();
        parts.erase(parts.begin());
        found.push_back({start, std::move(parts)});
    }
    return found;
}

} // namespace

bool isOneOf(std::string_view text, std::string_view words) {
    for (auto at = words.find(text); at < words.size() && !text.empty();
         at = words.find(text, at + 1)) {
        if ((at == 0 || words[at - 1] == ' ') &&
            words.substr(at, words.find(' ', at) - at) == text) {
            return true;
        }
    }
    return false;
}

Texts commonest(const Texts& texts, std::size_t most) {
    std::map<std::string, int> counts;
    Texts distinct;
    std::ranges::copy_if(texts, std::back_inserter(distinct),
                         [&](const std::string& text) { return ++counts[text] == 1; });
    std::ranges::stable_sort(distinct, std::greater(),
                             [&](const std::string& text) { return counts[text]; });
    distinct.resize(std::min(distinct.size(), most));
    return distinct;
}

int countOf(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at < text.size(); at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
    std::string result;
    for (auto at = text.find(part); at < text.size(); at = text.find(part)) {
        result.append(text.substr(0, at)).append(by);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t size = spaceAt(text)) {
        text.remove_prefix(size);
    }
    constexpr std::size_t longestSpace = 3;
    for (std::size_t size = 1; size <= std::min(longestSpace, text.size()); ++size) {
        if (spaceAt(text.substr(text.size() - size)) == size) {
            text.remove_suffix(std::exchange(size, 0));
        }
    }
    return text;
}

std::string simplified(std::string_view text) {
    return withSingleSpaces(replaced(replaced(text, "\u200B", " "), "\uFEFF", " "));
}

std::size_t lengthOf(std::string_view text) {
    return std::ranges::count_if(text, startsCharacter);
}

std::string_view leftOf(std::string_view text, std::size_t length) {
    const auto isTooFar = [&](char byte) { return startsCharacter(byte) && length-- == 0; };
    return {text.begin(), std::ranges::find_if(text, isTooFar)};
}

std::string excerpt(std::string_view text) {
    const std::string_view start = leftOf(text, 60);
    return simplified(start) + (start.size() < text.size() ? "…" : "");
}

std::string excerpt(const Texts& cells) {
    return excerpt(joined(cells, ", "));
}

std::optional<int> wholeNumberOf(std::string_view text) {
    int number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

// The C library's own way follows the user's region.
std::optional<double> decimalOf(std::string_view text) {
    const Json json = parseJson(text);
    return json.is_number() ? std::optional(json.get<double>()) : std::nullopt;
}

std::string percentDecoded(std::string_view address) {
    const std::string bytes = replaceMatches(address, "%([0-9A-Fa-f]{2})", [](const Texts& groups) {
        return std::string(1, static_cast<char>(std::stoi(groups[1], nullptr, 16)));
    });
    return listHost().decode(bytes, "UTF-8").value_or(DecodedText()).text;
}

bool matches(std::string_view text, std::string_view pattern) {
    return !listHost().match(pattern, text, false).empty();
}

int countMatching(const Texts& texts, std::string_view pattern) {
    return static_cast<int>(std::ranges::count_if(
        texts, [&](const std::string& text) { return matches(text, pattern); }));
}

std::optional<Match> firstMatch(std::string_view text, std::string_view pattern) {
    std::vector<Match> found = matchesIn(text, pattern, false);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Match> allMatches(std::string_view text, std::string_view pattern) {
    return matchesIn(text, pattern, true);
}

Texts splitAtMatches(std::string_view text, std::string_view pattern) {
    return split(replaceMatches(text, pattern, "\xFF"), "\xFF"); // No UTF-8 has this byte.
}

std::string replaceMatches(std::string_view text, std::string_view pattern,
                           const std::function<std::string(const Texts&)>& byGroups) {
    std::string result;
    std::size_t done = 0;
    for (const Match& match : allMatches(text, pattern)) {
        result.append(text.substr(done, match.start - done)).append(byGroups(match.groups));
        done = match.end();
    }
    return result.append(text.substr(done));
}

std::string replaceMatches(std::string_view text, std::string_view pattern, const std::string& by) {
    return replaceMatches(text, pattern, [&](const Texts&) { return by; });
}

std::string literally(std::string_view text) {
    return replaceMatches(text, R"([\\^$.*+?()[\]{}|])",
                          [](const Texts& groups) { return '\\' + groups[0]; });
}

} // namespace cardmatch
