#pragma once

#include <functional>
#include <string>
#include <vector>

namespace cardmatch {

// How words are set on cards. A front end measures and draws them. Sizes of type are shares of
// the width of their box, so that a text looks alike at every size and on paper.

/// Where lines may end, beside the text's own line ends.
enum class Wrap { Nowhere, AtSpaces, AtHyphens };

/// Regular expressions that Qt and browsers read alike, without regard to case. Within each match
/// of the first, a soft hyphen follows each match of the second. Breaking before the consonants
/// that begin a syllable takes no dictionary, and is right far more often than breaking anywhere.
struct HyphenPatterns {
    std::string longWord;
    std::string syllable;
};

[[nodiscard]] HyphenPatterns hyphenPatterns();

/// By Wrap, the type that is large enough.
[[nodiscard]] double largestType(Wrap wrap);

struct Lettering {
    Wrap wrap = Wrap::Nowhere;
    double size = 0;
};

/// `measure` gives the largest type in which the text fits its box. A box that has a known `width`
/// in pixels breaks a word sooner if it is small.
[[nodiscard]] Lettering letteringOf(std::string_view text,
                                    const std::function<double(Wrap)>& measure, int width = 0);

/// The largest type for any of a board's words, given the size of each. One that is much larger
/// than most would stand out, and give its partner away.
[[nodiscard]] double evenTypeSize(std::vector<double> sizes, int width = 0);

} // namespace cardmatch
