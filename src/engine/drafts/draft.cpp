#include "draft.h"

#include "draft_words.h"

namespace cardmatch {
namespace {

/// Whether a side has other words, and not the same ones with a slip mended or something added.
bool isReplaced(const Side& before, const Side& now) {
    if (before.kind != Side::Kind::Text || now.kind != Side::Kind::Text) {
        return false;
    }
    const std::string one = listHost().plain(before.text);
    const std::string other = listHost().plain(now.text);
    const auto start = std::ranges::mismatch(one, other).in1;
    const auto end =
        std::ranges::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).in1.base();
    // A letter of which only the first bytes are the same does not count.
    const std::size_t same =
        lengthOf(std::string(one.begin(), start + (start < one.end() ? 1 : 0))) - 1 +
        lengthOf(std::string(end, one.end()));
    const std::size_t longest = std::max(lengthOf(one), lengthOf(other));
    const bool isSlip = same + 2 >= longest && same > longest / 2;
    return !isSlip && !contains(one, other) && !contains(other, one);
}

} // namespace

std::vector<DraftRow> DraftRow::of(const std::shared_ptr<const Reading>& reading, bool isRead) {
    std::vector<DraftRow> rows;
    for (const ReadPair& read : reading->pairs) {
        rows.push_back({{SideParts::of(read.pair.first), SideParts::of(read.pair.second)},
                        {reading, &read},
                        isRead});
    }
    return rows;
}

int DraftRow::filledSides() const {
    return static_cast<int>(std::ranges::count_if(
        sides, [](const SideParts& parts) { return !parts.text.empty() || hasMedia(parts); }));
}

bool DraftRow::isAsItCame() const {
    return origin && sides[0] == SideParts::of(origin->pair.first) &&
           sides[1] == SideParts::of(origin->pair.second);
}

bool DraftRow::isPhoto() const {
    return isCaptionedPhoto() ||
           (hasMedia(sides[0]) && sides[0].text.empty() && sides[0] == sides[1]);
}

bool DraftRow::isCaptionedPhoto() const {
    // An imported photo may still wait for its caption.
    return hasMedia(sides[0]) && sides[0].text.empty() &&
           (origin != nullptr || !sides[0].name.empty()) &&
           sides[1] == SideParts{.text = sides[0].name};
}

Draft::Draft(Reading reading, std::optional<Deck> before)
    : details_{reading.title, reading.voices}, before_(std::move(before)) {
    details_.given = before_ ? reading.notes.used : ListOptions();
    details_.reading = std::make_shared<Reading>(std::move(reading));
    rows_ = DraftRow::of(details_.reading, true);
}

void Draft::change(DraftEdit edit) {
    const bool isTitle =
        edit.count == 0 && edit.rows.empty() && edit.details.title != details_.title;
    DraftEdit undoing = apply(std::move(edit));
    if (!std::exchange(isTypingTitle_, isTitle) || !isTitle) {
        undoing_.push_back(std::move(undoing));
    }
    redoing_.clear();
}

void Draft::forgetSteps() {
    isRecovered_ = hasChanges();
    isTypingTitle_ = false;
    undoing_.clear();
}

std::optional<int> Draft::step(std::vector<DraftEdit>& from, std::vector<DraftEdit>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    const DraftEdit& back = to.emplace_back(apply(std::move(from.back())));
    from.pop_back();
    isTypingTitle_ = false;
    return back.count > 0 || !back.rows.empty() ? std::optional(back.first) : std::nullopt;
}

DraftEdit Draft::apply(DraftEdit edit) {
    const auto first = rows_.begin() + edit.first;
    const auto last = first + edit.count;
    DraftEdit undoing{edit.first,
                      static_cast<int>(edit.rows.size()),
                      {std::move_iterator(first), std::move_iterator(last)},
                      std::exchange(details_, std::move(edit.details))};
    if (undoing.count == edit.count) { // Typing must not shift all the rows below.
        std::ranges::move(edit.rows, first);
    } else {
        rows_.insert(rows_.erase(first, last), std::move_iterator(edit.rows.begin()),
                     std::move_iterator(edit.rows.end()));
    }
    return undoing;
}

const DraftRow& Draft::row(int index) const {
    return valueAt(rows_, index);
}

DraftCell Draft::cellAfter(DraftCell cell) const {
    if (cell.side == 0 && row(cell.row).filledSides() == 1 && parts({cell.row, 1}) == SideParts()) {
        return {cell.row, 1};
    }
    return {std::min(cell.row + 1, size()),
            parts({cell.row + 1, 0}) == SideParts() ? 0 : cell.side};
}

std::string Draft::title() const {
    const std::string title =
        simplified(trimmed(details_.title).empty() ? reading().title : details_.title);
    return title.empty() ? DraftWords::untitled() : title;
}

std::vector<int> Draft::rowsWithSides(int filled) const {
    std::vector<int> found;
    for (int index = 0; index < size(); ++index) {
        if (rows_[index].filledSides() == filled) {
            found.push_back(index);
        }
    }
    return found;
}

std::optional<bool> Draft::usesCaptions() const {
    const auto photo = std::ranges::find_if(rows_, &DraftRow::isPhoto);
    return photo == rows_.end() ? std::nullopt : std::optional(photo->isCaptionedPhoto());
}

Deck Draft::deckOf(const std::vector<int>& rows) const {
    Deck deck{reading().kind == Reading::Kind::DeckFile ? reading().id : "",
              title(),
              {},
              details_.voices};
    for (const int index : rows) {
        if (std::optional<Pair> pair = pairOf(row(index))) {
            deck.pairs.push_back(std::move(*pair));
        }
    }
    makeIdentitiesDistinct(deck.pairs);
    return deck;
}

std::optional<Pair> Draft::pairOf(const DraftRow& row) const {
    if (row.isAsItCame()) {
        return row.origin->pair;
    }
    const std::optional<Side> first = row.sides[0].side(listHost().plain);
    const std::optional<Side> second = row.sides[1].side(listHost().plain);
    if (!first || !second) {
        return std::nullopt;
    }
    const Pair pair{*first, *second};
    if (!row.isRead || (!before_ && reading().kind != Reading::Kind::DeckFile)) {
        return pair;
    }
    const Pair& old = row.origin->pair;
    return isReplaced(old.first, *first) && isReplaced(old.second, *second)
               ? pair
               : correctedPair(old, pair);
}

} // namespace cardmatch
