#pragma once

#include "round.h"
#include "text_side.h"

// A class of five through two homeworks. Cy hands in nothing, there are two Sams, and Ben has two
// devices.
namespace cardmatch::two_weeks {

inline constexpr auto classList = "Ann\nBen\nCy\nSam\nSam";

inline LocalDay january(int day) {
    return std::chrono::year(2026) / 1 / day;
}

/// "a0" goes with "b0", and so on.
inline Deck unit(const std::string& title, int firstWord, int words = 6) {
    Deck deck{"unit" + std::to_string(firstWord) + '-' + std::to_string(words), title};
    for (int word = firstWord; word < firstWord + words; ++word) {
        deck.pairs.push_back(
            {textSide(QString("a%1").arg(word)), textSide(QString("b%1").arg(word))});
    }
    return deck;
}

/// One round of the deck's first six pairs, handed in on its day.
inline Result played(const std::string& name, const std::string& device, const Deck& deck, int day,
                     std::vector<Face> picks) {
    Round round{
        device + "r" + std::to_string(day), Date(january(day)), january(day), {}, std::move(picks)};
    for (const Pair& pair :
         std::span(deck.pairs).first(std::min<std::size_t>(deck.pairs.size(), 6))) {
        round.pairs.push_back(identityOf(pair));
    }
    return {name, deck, {round}, device, january(day)};
}

inline std::vector<Result> firstWeek() {
    const Deck deck = unit("Unit 1", 0);
    return {played("Ann", "ann", deck, 12, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}),
            played("Ben", "phone", deck, 12, {0, 1, 2, 3}),
            played("ben", "tablet", deck, 14, {4, 7, 6, 7, 8, 9}),
            played("Sam", "sam", deck, 13, {4, 7, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}),
            played("Sam", "other", deck, 16, {0, 1})};
}

inline std::vector<Result> secondWeek() {
    const Deck deck = unit("Unit 2", 6);
    return {played("Sam", "other", deck, 19, {0, 1, 2, 3}),
            played("Ann", "ann", deck, 20, {0, 1, 2, 3, 4, 5}),
            played("Ben", "tablet", deck, 21, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})};
}

inline constexpr auto beforeJoining = "Ann|2026-01-12|5 of 6\nBen|2026-01-12|2 of 6\n"
                                      "ben (2)|2026-01-14|2 of 6\nCy|Missing|\n"
                                      "Sam|2026-01-13|4 of 6\nSam (2)|2026-01-16, late|1 of 6\n";
inline constexpr auto afterJoining = "Ann|2026-01-12|5 of 6\nBen|2026-01-14|4 of 6\nCy|Missing|\n"
                                     "Sam|2026-01-13|4 of 6\nSam (2)|2026-01-16, late|1 of 6\n";
inline constexpr auto secondTable = "Ann|2026-01-20|3 of 6\nBen|2026-01-21|5 of 6\nCy|Missing|\n"
                                    "Sam|Missing|\nSam (2)|2026-01-19|2 of 6\n";
inline constexpr auto marks =
    "\uFEFFname,class,Unit 1 handed in,Unit 1 known,Unit 1 words,Unit 1 percent,"
    "Unit 2 handed in,Unit 2 known,Unit 2 words,Unit 2 percent\r\n"
    "Ann,7A,2026-01-12,5,6,83,2026-01-20,3,6,50\r\n"
    "Ben,7A,2026-01-14,4,6,66,2026-01-21,5,6,83\r\n"
    "Cy,7A,,,6,,,,6,\r\n"
    "Sam,7A,2026-01-13,4,6,66,,,6,\r\n"
    "Sam (2),7A,2026-01-16,1,6,16,2026-01-19,2,6,33\r\n";

} // namespace cardmatch::two_weeks
