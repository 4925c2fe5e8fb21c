#include "lettering.h"

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

/// That share of the box, or else the fewest pixels that can be read.
double readable(double share, int width) {
    return width > 0 ? std::max(share, 11.0 / width) : share;
}

/// "9 × 8" means something else over two lines.
bool isSum(std::string_view text) {
    const auto isDigit = [](char each) { return each >= '0' && each <= '9'; };
    const auto isLetter = [](char each) { return (each | ' ') >= 'a' && (each | ' ') <= 'z'; };
    const auto digits = std::ranges::count_if(text, isDigit);
    return text.size() <= 16 && digits > 0 && std::ranges::count_if(text, isLetter) <= digits;
}

} // namespace

HyphenPatterns hyphenPatterns() {
    const std::string vowel = "[aeiouyà-æè-ïò-öø-üаеёиоуыэюяαεηιουωάέήίόύώ]";
    const std::string consonant = "(?:(?!" + vowel + ").)";
    const std::string onset = "(?:sch|[cpst]h|[bcfgp][lr]|[dt]r|" + consonant + ')';
    return {"[a-zà-öø-ɏά-ԯ]{9,}",
            ".{0,6}?" + vowel + consonant + "{0,3}?(?<=..)(?=" + onset + vowel + ".)|.{6}(?=...)"};
}

double largestType(Wrap wrap) {
    return std::array{0.56, 0.3, 0.28}.at(static_cast<int>(wrap));
}

Lettering letteringOf(std::string_view text, const std::function<double(Wrap)>& measure,
                      int width) {
    constexpr double worthwhileGain = 1.25;
    const auto tried = [&](Wrap wrap, double limit = 1) {
        return Lettering{wrap, std::min({measure(wrap), largestType(wrap), limit})};
    };
    const Lettering unwrapped = tried(Wrap::Nowhere);
    if (unwrapped.size >= readable(0.19, width) || isSum(text)) {
        return unwrapped;
    }
    const Lettering atSpaces = tried(Wrap::AtSpaces);
    const double smallestUnbroken = readable(0.09, width);
    if (atSpaces.size >= smallestUnbroken) {
        return atSpaces;
    }
    const Lettering broken = tried(Wrap::AtHyphens, 1.6 * smallestUnbroken);
    return broken.size > atSpaces.size * worthwhileGain ? broken : atSpaces;
}

double evenTypeSize(std::vector<double> sizes, int width) {
    constexpr double largestBesideOthers = 1.15;
    std::ranges::sort(sizes);
    const double usual = sizes.empty() ? 1 : sizes[sizes.size() / 4];
    return std::max(usual, readable(0.128, width)) * largestBesideOthers;
}

} // namespace cardmatch
