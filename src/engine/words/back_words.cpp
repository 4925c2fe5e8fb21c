#include "back_words.h"

namespace cardmatch {

std::string BackWords::description(const Table& table, Place place, bool isNumbered) {
    if (!table.isFaceDown(place)) {
        return {};
    }
    Texts parts;
    if (isNumbered) {
        //: The number on the back of a card.
        parts.push_back(filled(tr("Number %1."), {std::to_string(place + 1)}));
    }
    if (!table.hasSecondBack.empty()) {
        parts.push_back(table.hasSecondBack[place] ? tr("Striped back.") : tr("Starry back."));
    }
    return joined(parts);
}

} // namespace cardmatch
