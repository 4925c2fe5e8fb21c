#include "class_table.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace cardmatch {
namespace {

using Identities = std::unordered_set<std::string>;
using ResultIndexes = std::vector<std::size_t>;

/// The results that have one deck id.
struct Edition {
    Identities words;
    ResultIndexes results;
};

std::vector<Edition> editionsOf(std::span<const Result> results) {
    std::vector<Edition> editions;
    std::map<std::string_view, std::size_t> numbers;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const Deck& deck = results[index].deck;
        const auto [number, isNew] = numbers.emplace(deck.id, editions.size());
        Edition& edition = isNew ? editions.emplace_back() : editions[number->second];
        edition.results.push_back(index);
        for (const Pair& pair : deck.pairs) {
            edition.words.insert(identityOf(pair));
        }
    }
    return editions;
}

/// Most of the smaller one's, so that a part of a deck belongs to the whole.
bool shareMostWords(const Identities& one, const Identities& other) {
    const auto shared =
        std::ranges::count_if(one, [&](const std::string& word) { return other.contains(word); });
    return 2 * shared > std::min(std::ssize(one), std::ssize(other));
}

/// Of two decks with as many pupils, the one that came first.
ResultIndexes ofCommonestDeck(std::span<const Result> results, PlainText plain) {
    constexpr std::size_t mostTried = 32; // Each is compared with all the others.
    std::vector<Edition> editions = editionsOf(results);
    std::ranges::stable_sort(editions, std::greater(),
                             [](const Edition& edition) { return edition.results.size(); });
    ResultIndexes best;
    std::size_t mostPupils = 0;
    for (const Edition& centre : std::span(editions).first(std::min(editions.size(), mostTried))) {
        ResultIndexes akin;
        for (const Edition& edition : editions) {
            if (&edition == &centre || shareMostWords(centre.words, edition.words)) {
                akin.insert(akin.end(), edition.results.begin(), edition.results.end());
            }
        }
        std::set<std::string> names;
        for (const std::size_t index : akin) {
            names.insert(plain(results[index].name));
        }
        if (std::pair(names.size(), akin.size()) > std::pair(mostPupils, best.size())) {
            mostPupils = names.size();
            best = std::move(akin);
        }
    }
    std::ranges::sort(best);
    return best;
}

Date lastPlayed(const Result& result) {
    const auto last = std::ranges::max_element(result.rounds, {}, &Round::when);
    return last == result.rounds.end() ? Date() : last->when;
}

/// Gives each round to one pupil.
class RoundOwners {
public:
    /// Returns the name of another pupil if all the rounds are already someone else's.
    std::optional<std::string> claim(const Result& result, const std::string& pupil) {
        std::optional<std::string> other;
        bool ownsAny = false;
        for (const Round& round : result.rounds) {
            Claim& claim =
                claims_.try_emplace(round.id, Claim{pupil, &result, &round}).first->second;
            if (claim.pupil == pupil && round.picks.size() > claim.longest->picks.size()) {
                claim.longest = &round;
            }
            if (claim.pupil == pupil) {
                ownsAny = true;
            } else if (!other) {
                other = claim.first->name;
            }
        }
        return ownsAny ? std::nullopt : other;
    }

    [[nodiscard]] std::map<std::string, std::vector<Round>> byPupil() const {
        std::map<std::string, std::vector<Round>> rounds;
        for (const auto& [id, claim] : claims_) {
            rounds[claim.pupil].push_back(*claim.longest);
        }
        return rounds;
    }

private:
    struct Claim {
        std::string pupil;
        const Result* first;
        const Round* longest;
    };

    std::unordered_map<std::string_view, Claim> claims_;
};

std::vector<ClassWord> joinedWords(std::span<const Result* const> newestFirst) {
    std::vector<ClassWord> words;
    Identities met;
    for (const Result* result : newestFirst) {
        for (const Pair& pair : result->deck.pairs) {
            if (std::string identity = identityOf(pair);
                isWord(pair) && met.insert(identity).second) {
                words.push_back({pair, std::move(identity)});
            }
        }
    }
    return words;
}

void rankByHardness(std::vector<ClassWord>& words, std::span<const Pupil> pupils) {
    for (ClassWord& word : words) {
        for (const Pupil& pupil : pupils) {
            const WordProgress& own = pupil.progress.of(word.identity);
            word.missedBy += own.wrong > 0 ? 1 : 0;
            word.right += own.right;
            word.wrong += own.wrong;
        }
    }
    std::ranges::stable_sort(words, std::greater(), [](const ClassWord& word) {
        return std::pair(word.missedBy, word.wrong);
    });
}

} // namespace

ClassTable ClassTable::of(std::span<const Result> results, PlainText plain) {
    ClassTable table;
    const ResultIndexes ofDeck = ofCommonestDeck(results, plain);
    RoundOwners owners;
    std::multimap<Date, const Result*, std::greater<>> byDate;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const Result& result = results[index];
        if (!std::ranges::binary_search(ofDeck, index)) {
            table.leftOut.push_back({index, LeftOut::Cause::OtherDeck, result.deck.title});
        } else if (const auto other = owners.claim(result, plain(result.name))) {
            table.leftOut.push_back({index, LeftOut::Cause::Copy, *other});
        } else {
            byDate.emplace(lastPlayed(result), &result);
        }
    }
    if (byDate.empty()) {
        return table;
    }

    std::vector<const Result*> newestFirst;
    std::map<std::string, std::string> names;
    for (const auto& [date, result] : byDate) {
        newestFirst.push_back(result);
        names.emplace(plain(result->name), result->name);
    }
    auto rounds = owners.byPupil();
    for (const auto& [key, name] : names) {
        table.pupils.push_back({name, Progress(distinctRounds(std::move(rounds[key])))});
    }
    // A part of the deck, such as its hardest words, does not name the whole.
    const Result* fullest = std::ranges::max(
        newestFirst, {}, [](const Result* result) { return result->deck.pairs.size(); });
    table.title = fullest->deck.title;
    table.voices = fullest->deck.voices;
    table.words = joinedWords(newestFirst);
    rankByHardness(table.words, table.pupils);
    return table;
}

int ClassTable::knownBy(const Pupil& pupil) const {
    return static_cast<int>(std::ranges::count_if(
        words, [&](const ClassWord& word) { return pupil.progress.of(word.identity).isKnown(); }));
}

std::vector<Pair> ClassTable::hardestWords() const {
    std::vector<Pair> pairs;
    for (const ClassWord& word : words) {
        const bool fillsUp = !pairs.empty() && std::ssize(pairs) < fewestPairs;
        if ((word.missedBy > 0 || fillsUp) && std::ssize(pairs) < mostHardWords) {
            pairs.push_back(word.pair);
        }
    }
    return pairs;
}

} // namespace cardmatch
