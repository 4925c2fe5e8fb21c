#include "edited_draft.h"

#include "sides.h"

#include <algorithm>
#include <unordered_set>

namespace cardmatch {
namespace {

/// Whether a side has other words, and not the same ones with a slip mended or something added.
bool isReplaced(const Side& before, const Side& now) {
    if (before.kind != Side::Kind::Text || now.kind != Side::Kind::Text) {
        return false;
    }
    const QString one = QString::fromStdString(plainText(before.text));
    const QString other = QString::fromStdString(plainText(now.text));
    const auto start = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto end =
        std::ranges::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).in1 -
        one.rbegin();
    const qsizetype longest = std::max(one.size(), other.size());
    const bool isSlip = start + end >= std::max(longest - 2, longest / 2 + 1);
    return !isSlip && !one.contains(other) && !other.contains(one);
}

} // namespace

std::vector<DraftRow> DraftRow::of(const std::shared_ptr<const Draft>& draft, bool isRead) {
    std::vector<DraftRow> rows;
    rows.reserve(draft->pairs.size());
    for (const DraftPair& drafted : draft->pairs) {
        rows.push_back({{SideParts::of(drafted.pair.first), SideParts::of(drafted.pair.second)},
                        {draft, &drafted},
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

bool hasMedia(const SideParts& parts) {
    return !parts.picture.empty() || !parts.sound.empty();
}

const std::string& wordsOf(const SideParts& parts) {
    return parts.text.empty() ? parts.name : parts.text;
}

EditedDraft::EditedDraft(const Draft& reading, const ListOptions& given, bool stored)
    : details_{reading.title, reading.voices, std::make_shared<Draft>(reading), given},
      staging_(reading.staging), keepsIdentities_(stored || reading.kind == Draft::Kind::DeckFile) {
    rows_ = DraftRow::of(details_.reading, true);
}

DraftEdit EditedDraft::apply(DraftEdit edit) {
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

const DraftRow& EditedDraft::row(int index) const {
    static const DraftRow blank;
    return index < size() ? rows_.at(index) : blank;
}

void EditedDraft::adoptStaging(const Staging& staging) {
    if (staging_.path().isEmpty()) {
        staging_ = staging;
    }
}

QString EditedDraft::title() const {
    const QString typed = details_.title.simplified();
    return typed.isEmpty() ? reading().title.simplified() : typed;
}

std::vector<Skipped> EditedDraft::skipped() const {
    std::vector<Skipped> all = reading().skipped;
    all.insert(all.end(), details_.addedSkips.begin(), details_.addedSkips.end());
    return all;
}

QList<int> EditedDraft::rowsWithSides(int filled) const {
    QList<int> found;
    for (int index = 0; index < size(); ++index) {
        if (rows_[index].filledSides() == filled) {
            found.append(index);
        }
    }
    return found;
}

std::optional<bool> EditedDraft::usesCaptions() const {
    const auto photo = std::ranges::find_if(rows_, &DraftRow::isPhoto);
    return photo == rows_.end() ? std::nullopt : std::optional(photo->isCaptionedPhoto());
}

Draft EditedDraft::result() const {
    return resultOf(rowsWithSides(2));
}

Draft EditedDraft::resultOf(const QList<int>& rows) const {
    std::vector<Pair> pairs;
    pairs.reserve(rows.size());
    for (const int index : rows) {
        if (std::optional<Pair> pair = pairOf(row(index))) {
            pairs.push_back(std::move(*pair));
        }
    }
    makeIdentitiesDistinct(pairs);
    Draft made{.kind = reading().kind,
               .id = reading().kind == Draft::Kind::DeckFile ? reading().id : idOfPairs(pairs),
               .title = title(),
               .staging = staging_,
               .voices = details_.voices};
    made.pairs.reserve(pairs.size());
    for (Pair& pair : pairs) {
        made.pairs.push_back({.pair = std::move(pair)});
    }
    return made;
}

std::optional<Pair> EditedDraft::pairOf(const DraftRow& row) const {
    if (row.isAsItCame()) {
        return row.origin->pair;
    }
    const std::optional<Side> first = row.sides[0].side(plainText);
    const std::optional<Side> second = row.sides[1].side(plainText);
    if (!first || !second) {
        return std::nullopt;
    }
    const Pair pair{*first, *second};
    if (!row.isRead || !keepsIdentities_) {
        return pair;
    }
    const Pair& before = row.origin->pair;
    const bool isAnother = isReplaced(before.first, *first) && isReplaced(before.second, *second);
    return isAnother ? pair : correctedPair(before, pair);
}

int droppedPairs(const Deck& before, const Draft& after) {
    std::unordered_set<std::string> kept;
    for (const DraftPair& drafted : after.pairs) {
        kept.insert(identityOf(drafted.pair));
    }
    return static_cast<int>(std::ranges::count_if(
        before.pairs, [&](const Pair& pair) { return !kept.contains(identityOf(pair)); }));
}

} // namespace cardmatch
