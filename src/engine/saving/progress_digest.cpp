#include "progress_digest.h"

#include <algorithm>
#include <cmath>

namespace cardmatch {
namespace {

// A digest is its version, and then for each word these fields, in digits of base 64.
constexpr int digestVersion = 1;
constexpr std::string_view digestDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
enum DigestField { Hash, Flags, Right, Wrong, Stability, Difficulty, Answered };
constexpr std::array digestWidths{5, 1, 1, 1, 2, 1, 3};
constexpr std::size_t digestWordSize = 14;
constexpr double stabilitySteps = 230; // For each factor of e.
constexpr double difficultySteps = 7;

using DigestWord = std::array<std::int64_t, digestWidths.size()>;

std::int64_t digestHashOf(const Pair& pair) {
    return static_cast<std::int64_t>(stableHash(identityOf(pair)) >> 34);
}

DigestWord digested(const Pair& pair, const WordProgress& word) {
    const auto [stability, difficulty] =
        word.recollection.value_or(Recollection{Recollection::leastStability, 1});
    const int mark = static_cast<int>(word.last.value_or(Mark::Unproven));
    return {digestHashOf(pair),
            2 * mark + (word.firstShown == word.lastAnswered ? 1 : 0),
            word.right,
            word.wrong,
            std::lround(std::log(stability / Recollection::leastStability) * stabilitySteps),
            std::lround((difficulty - 1) * difficultySteps),
            word.lastAnswered.time_since_epoch().count()};
}

WordProgress undigested(const DigestWord& fields) {
    const auto field = [&](DigestField name) { return static_cast<int>(fields.at(name)); };
    WordProgress word{.right = field(Right),
                      .wrong = field(Wrong),
                      .last = static_cast<Mark>(std::min(field(Flags) / 2, 2)),
                      .lastAnswered = LocalDay(std::chrono::days(field(Answered)))};
    word.firstShown = field(Flags) % 2 == 1 ? word.lastAnswered : LocalDay();
    if (word.last != Mark::Unproven) {
        word.recollection = {Recollection::leastStability *
                                 std::exp(field(Stability) / stabilitySteps),
                             1 + field(Difficulty) / difficultySteps};
    }
    return word;
}

} // namespace

std::string digestOf(const Lesson& lesson) {
    std::vector<std::size_t> words = lesson.words();
    std::erase_if(words, [&](std::size_t index) { return !lesson.word(index).last; });
    std::ranges::stable_sort(words, std::greater(), [&](std::size_t index) {
        return std::pair(lesson.word(index).lastAnswered, lesson.word(index).lastRound);
    });
    words.resize(std::min(words.size(), mostDigestWords));
    std::string text(1, digestDigits[digestVersion]);
    for (const std::size_t index : words) {
        const DigestWord fields = digested(lesson.deck().whole().pairs[index], lesson.word(index));
        for (std::size_t field = 0; field < fields.size(); ++field) {
            const int bits = 6 * digestWidths.at(field);
            const auto value = std::clamp<std::int64_t>(fields.at(field), 0, (1 << bits) - 1);
            for (int shift = bits - 6; shift >= 0; shift -= 6) {
                text += digestDigits[(value >> shift) % 64];
            }
        }
    }
    return text;
}

Parsed<Progress> parseDigest(std::string_view text, const Deck& deck, Progress progress) {
    if (text.empty()) {
        return {std::move(progress)};
    }
    if (text.front() != digestDigits[digestVersion] || text.size() % digestWordSize != 1 ||
        text.find_first_not_of(digestDigits) != std::string_view::npos) {
        return {.isNewer = text.front() > digestDigits[digestVersion] && text.front() <= '9'};
    }
    std::unordered_map<std::int64_t, WordProgress> words;
    for (std::size_t next = 1; next < text.size();) {
        DigestWord fields{};
        for (std::size_t field = 0; field < fields.size(); ++field) {
            for (int digit = 0; digit < digestWidths.at(field); ++digit) {
                fields.at(field) =
                    64 * fields.at(field) + static_cast<int>(digestDigits.find(text[next++]));
            }
        }
        words[fields[Hash]] = undigested(fields);
    }
    for (const Pair& pair : deck.pairs) {
        if (const auto found = words.find(digestHashOf(pair)); found != words.end()) {
            progress.restore(identityOf(pair), found->second);
        }
    }
    return {std::move(progress)};
}

} // namespace cardmatch
