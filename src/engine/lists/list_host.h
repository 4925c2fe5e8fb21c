#pragma once

#include "deck.h"
#include "text.h"

#include <functional>

namespace cardmatch {

struct MarkupToken {
    enum class Kind { Start, End, Text, Broken, Overlong };

    Kind kind = Kind::Broken;
    std::string text; ///< Or the local name of the element that starts.
    std::vector<std::pair<std::string, std::string>> attributes; ///< By their local names.
};

/// Gives one token after the other, from the start of the root element to its end.
using Markup = std::function<MarkupToken()>;

struct DecodedText {
    std::string text;
    std::string encoding;
    bool isGuess = false;
};

/// The plumbing that reading a list needs, which Qt and browsers both have. All text is UTF-8.
struct ListHost {
    /// For the first match or for each: the text since the one before, the match, and its groups.
    ///
    /// Patterns keep to what PCRE and JavaScript share. One may start with (?i), (?m) or (?s), and
    /// \d and \s are those of Unicode.
    std::vector<Texts> (*match)(std::string_view pattern, std::string_view text, bool all);

    PlainText plain;
    std::string (*decompose)(const std::string& text); ///< To Unicode's form D.

    /// Without an encoding, as Unicode or else by a guess. Nothing for an unknown encoding.
    std::optional<DecodedText> (*decode)(std::string_view bytes,
                                         const std::optional<std::string>& encoding);

    Markup (*parseXml)(std::string bytes);
    Markup (*parseHtml)(std::string text); ///< As a browser does.

    /// GitHub's dialect, to HTML. Null where there is no such parser.
    std::string (*renderMarkdown)(const std::string& text);
};

/// The one in force, for the front end to set before it reads a list.
[[nodiscard]] inline ListHost& listHost() {
    static ListHost inForce{};
    return inForce;
}

/// A zip archive that the host has opened.
struct Archive {
    Texts names;

    /// Nothing if the entry unpacks to more bytes than that.
    std::function<std::optional<std::string>(const std::string& name, std::size_t limit)> read;
};

} // namespace cardmatch
