#include "deck_part.h"

#include "draft_words.h"
#include "saved_deck.h"
#include "sides.h"

namespace cardmatch {
namespace {

// A part's id is this prefix, so many letters that stand for its pairs, and the id of the whole.
constexpr std::string_view partPrefix = "part-";
constexpr std::size_t partLetters = 8;

} // namespace

Deck partOf(const std::string& wholeId, Deck chosen) {
    const std::string stem =
        std::string(partPrefix).append(idOfPairs(chosen.pairs), 0, partLetters);
    chosen.id = isDeckId(stem + wholeId) ? stem + wholeId : stem;
    chosen.title = filled(DraftWords::tr("%1 (part)"), {chosen.title});
    return chosen;
}

bool isPartId(std::string_view id) {
    return id.starts_with(partPrefix) && id.size() >= partPrefix.size() + partLetters;
}

std::string wholeIdOf(const std::string& id) {
    return isPartId(id) ? id.substr(partPrefix.size() + partLetters) : id;
}

} // namespace cardmatch
