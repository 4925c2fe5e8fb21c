#include "class_table.h"

#include "card_names.h"
#include "list_host.h"
#include "stored_form.h"

#include <algorithm>

namespace cardmatch {
namespace {

// Without it, Excel does not take a file for UTF-8.
constexpr auto byteOrderMark = "\uFEFF";

std::string labelOf(const Side& side, std::size_t number) {
    return side.text.empty() ? CardNames::side(side) + ' ' + std::to_string(number) : side.text;
}

std::optional<Side> wordsAlone(const Side& side) {
    return SideParts{.text = SideParts::of(side).text}.side(listHost().plain);
}

} // namespace

ClassTable ClassTable::of(const ClassBook& book, const Homework& entry,
                          const DeckFinder& findDeck) {
    ClassTable table;
    const PupilsWork& work = entry.work();
    for (const Pupil* pupil : inOrder(book.pupilsOf(entry))) {
        if (const auto own = work.rounds.find(pupil->id); own != work.rounds.end()) {
            table.pupils.push_back({pupil, book.shownName(*pupil), Progress(own->second)});
        }
    }
    std::map<std::string, Pair> atHand;
    for (const std::string& id : findDeck ? entry.deckIds : Texts()) {
        for (const Pair& pair : findDeck(id).value_or(Deck()).pairs) {
            atHand[identityOf(pair)] = pair;
        }
    }
    for (std::size_t index = 0; index < work.deck.pairs.size(); ++index) {
        ClassWord word{.pair = work.deck.pairs[index]};
        if (!isWord(word.pair)) {
            continue;
        }
        word.identity = identityOf(word.pair);
        word.isAtHand = atHand.contains(word.identity);
        word.pair = word.isAtHand ? atHand[word.identity] : word.pair;
        word.sides = {labelOf(word.pair.first, index + 1), labelOf(word.pair.second, index + 1)};
        for (const Column& pupil : table.pupils) {
            const WordProgress& own = pupil.progress.of(word.identity);
            word.missedBy += own.wrong > 0 ? 1 : 0;
            word.right += own.right;
            word.wrong += own.wrong;
        }
        table.words.push_back(std::move(word));
    }
    std::ranges::stable_sort(table.words, std::greater(), [](const ClassWord& word) {
        return std::pair(word.missedBy, word.wrong);
    });
    return table;
}

std::vector<Pair> ClassTable::hardestWords() const {
    std::vector<Pair> pairs;
    for (const ClassWord& word : words) {
        const bool fillsUp = !pairs.empty() && std::ssize(pairs) < fewestPairs;
        if ((word.missedBy == 0 && !fillsUp) || std::ssize(pairs) == mostHardWords) {
            break;
        }
        const auto first = word.isAtHand ? word.pair.first : wordsAlone(word.pair.first);
        const auto second = word.isAtHand ? word.pair.second : wordsAlone(word.pair.second);
        if (first && second) {
            pairs.push_back(correctedPair(word.pair, {*first, *second}));
        }
    }
    return pairs;
}

std::string ClassTable::csv(LocalDay today) const {
    Texts headings{"first", "second", "missed by", "right", "wrong"};
    for (const Column& pupil : pupils) {
        for (const char* what : {" right", " wrong", " state"}) {
            headings.push_back(pupil.name + what);
        }
    }
    std::string text = byteOrderMark + csvLine(headings);
    for (const ClassWord& word : words) {
        Texts cells{word.sides[0], word.sides[1], std::to_string(word.missedBy),
                    std::to_string(word.right), std::to_string(word.wrong)};
        for (const Column& pupil : pupils) {
            const WordProgress& own = pupil.progress.of(word.identity);
            cells.insert(cells.end(), {std::to_string(own.right), std::to_string(own.wrong),
                                       stateKey(own.stateOn(today))});
        }
        text += csvLine(cells);
    }
    return text;
}

std::vector<const Pupil*> inOrder(std::vector<const Pupil*> pupils) {
    std::map<const Pupil*, std::string> keys; // Decomposed, É comes before F.
    std::set<std::string> classes{""};
    for (const Pupil* pupil : pupils) {
        keys[pupil] = listHost().decompose(listHost().plain(pupil->name));
        classes.insert(pupil->className);
    }
    const bool hasOneClass = classes.size() <= 2; // Then the unlisted stand beside their namesakes.
    std::ranges::stable_sort(pupils, {}, [&](const Pupil* pupil) {
        return std::pair(hasOneClass ? "" : pupil->className, keys[pupil]);
    });
    return pupils;
}

std::string marksCsv(const ClassBook& book, const std::vector<const Pupil*>& pupils,
                     const std::vector<const Homework*>& homework) {
    Texts headings{"name", "class"};
    for (const Homework* entry : homework) {
        for (const char* what : {"handed in", "known", "words", "percent"}) {
            headings.push_back(joined({homework.size() > 1 ? entry->title : "", what}));
        }
    }
    std::string text = byteOrderMark + csvLine(headings);
    for (const Pupil* pupil : inOrder(pupils)) {
        Texts cells{book.shownName(*pupil), pupil->className};
        for (const Homework* entry : homework) {
            const std::string words = std::to_string(entry->words);
            if (const auto own = entry->handIns.find(pupil->id); own != entry->handIns.end()) {
                const auto& [last, isLate, known] = own->second;
                cells.insert(cells.end(),
                             {isoDay(last), std::to_string(known), words,
                              std::to_string(100 * known / std::max(entry->words, 1))});
            } else {
                cells.insert(cells.end(), {"", "", words, ""});
            }
        }
        text += csvLine(cells);
    }
    return text;
}

std::string stateKey(WordState state) {
    constexpr std::array keys{"new", "seen", "missed", "due", "known"};
    return keys.at(static_cast<std::size_t>(state));
}

} // namespace cardmatch
