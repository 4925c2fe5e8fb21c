#include "draft_edits.h"

#include "cell_text.h"

#include <set>

namespace cardmatch {
namespace {

/// So many rows as they are, to be changed. Any past the end are new.
DraftEdit editOfRows(const Draft& draft, int first, std::ptrdiff_t count) {
    DraftEdit edit{.first = first,
                   .count = static_cast<int>(std::min<std::ptrdiff_t>(count, draft.size() - first)),
                   .details = draft.details()};
    edit.rows.reserve(count);
    for (int row = first; row < first + count; ++row) {
        edit.rows.push_back(draft.row(row));
    }
    return edit;
}

DraftEdit editOfCells(const Draft& draft, const std::vector<DraftCell>& cells, auto change) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &DraftCell::row);
    DraftEdit edit = editOfRows(draft, top.row, bottom.row - top.row + 1);
    for (const DraftCell& cell : cells) {
        change(edit.rows.at(cell.row - top.row).sides.at(cell.side));
    }
    return edit;
}

void setWords(DraftRow& row, int side, const std::string& words) {
    const bool isPhoto = row.isPhoto();
    for (const int each : {0, 1}) {
        SideParts& parts = row.sides.at(each);
        if (each == side || isPhoto) {
            const bool isName = isPhoto ? hasMedia(parts) : !parts.name.empty();
            (isName ? parts.name : parts.text) = trimmed(words);
        }
    }
}

void pairPhoto(DraftRow& row, bool captions) {
    if (row.isPhoto()) {
        const SideParts& photo = row.sides[0];
        row.sides[1] = captions ? SideParts{.text = photo.name} : photo;
    }
}

/// A photo is the same under any caption.
std::array<std::string, 2> contentOfRow(const DraftRow& row) {
    const auto content = [](const SideParts& parts) {
        return parts.picture + '/' + parts.sound + '/' + parts.text;
    };
    return {content(row.sides[0]), row.isPhoto() ? std::string() : content(row.sides[1])};
}

std::pair<Where, Texts> keyOfOrigin(const ReadPair& origin) {
    return {origin.where, {origin.sides[0].source, origin.sides[1].source}};
}

void addNotes(DraftDetails& details, const ReadingNotes& notes) {
    auto all = std::make_shared<ReadingNotes>(*details.added);
    std::ranges::copy(notes.skipped, std::back_inserter(all->skipped));
    std::ranges::copy(notes.doubts, std::back_inserter(all->doubts));
    details.added = std::move(all);
}

/// All corrections to the rows of any reading so far.
auto correctionsOf(const Draft& draft) {
    auto corrections = draft.details().setAside;
    for (const ReadPair& origin : draft.reading().pairs) {
        corrections[keyOfOrigin(origin)] = std::nullopt;
    }
    for (const DraftRow& row : draft.rows()) {
        if (row.isRead && row.isAsItCame()) {
            corrections.erase(keyOfOrigin(*row.origin));
        } else if (row.isRead) {
            corrections[keyOfOrigin(*row.origin)] = row;
        }
    }
    return corrections;
}

} // namespace

DraftEdit typing(const Draft& draft, DraftCell cell, const std::string& words) {
    return filling(draft, cell, {Texts{words}});
}

DraftEdit showingWords(const Draft& draft, const std::vector<DraftCell>& cells, bool shown) {
    return editOfCells(draft, cells, [&](SideParts& parts) {
        if (hasMedia(parts) && shown == parts.text.empty()) {
            std::swap(parts.text, parts.name);
        }
    });
}

DraftEdit filling(const Draft& draft, DraftCell from, const std::vector<Texts>& rows) {
    DraftEdit edit = editOfRows(draft, from.row, std::ssize(rows));
    for (std::ptrdiff_t index = 0; index < std::ssize(rows); ++index) {
        DraftRow& row = edit.rows[index];
        const Texts& cells = rows[index];
        for (int side = from.side; side < 2 && side - from.side < std::ssize(cells); ++side) {
            setWords(row, side, cells[side - from.side]);
        }
    }
    return edit;
}

DraftEdit attaching(const Draft& draft, DraftCell from, const Reading& media) {
    const auto pictures = std::ranges::count_if(
        media.pairs, [](const ReadPair& read) { return read.pair.first.hasPicture(); });
    DraftEdit edit =
        editOfRows(draft, from.row, std::max(pictures, std::ssize(media.pairs) - pictures));
    auto nextPicture = edit.rows.begin();
    auto nextSound = edit.rows.begin();
    for (const ReadPair& read : media.pairs) {
        const SideParts given = SideParts::of(read.pair.first);
        const bool isPicture = !given.picture.empty();
        SideParts& parts = (isPicture ? nextPicture++ : nextSound++)->sides.at(from.side);
        const auto part = isPicture ? &SideParts::picture : &SideParts::sound;
        parts.*part = given.*part;
        if (parts.text.empty() && (isPicture || parts.name.empty())) {
            parts.name = given.name;
        }
    }
    addNotes(edit.details, media.notes);
    return edit;
}

DraftEdit detaching(const Draft& draft, DraftCell cell, std::string SideParts::*part) {
    DraftEdit edit = editOfRows(draft, cell.row, 1);
    SideParts& parts = edit.rows.front().sides.at(cell.side);
    (parts.*part).clear();
    if (!hasMedia(parts) && part == &SideParts::sound && parts.text.empty()) {
        std::swap(parts.text, parts.name); // The words of a recording are worth keeping.
    } else if (!hasMedia(parts)) {
        parts.name.clear();
    }
    return edit;
}

DraftEdit clearing(const Draft& draft, const std::vector<DraftCell>& cells) {
    return editOfCells(draft, cells, [](SideParts& parts) { parts = {}; });
}

DraftEdit insertingRow(const Draft& draft, int row) {
    return {row, 0, {DraftRow()}, draft.details()};
}

DraftEdit deleting(const Draft& draft, const std::vector<int>& rows) {
    DraftEdit edit{rows.front(), rows.back() - rows.front() + 1, {}, draft.details()};
    for (int row = rows.front(); row < rows.back(); ++row) {
        if (!std::ranges::binary_search(rows, row)) {
            edit.rows.push_back(draft.row(row));
        }
    }
    return edit;
}

DraftEdit moving(const Draft& draft, const std::vector<int>& rows, int step) {
    DraftEdit edit =
        editOfRows(draft, rows.front() + std::min(step, 0), rows.back() - rows.front() + 2);
    for (std::ptrdiff_t moved = 0; moved < std::ssize(rows); ++moved) {
        const int place = rows[step < 0 ? moved : std::ssize(rows) - 1 - moved] - edit.first;
        std::swap(edit.rows.at(place), edit.rows.at(place + step));
    }
    return edit;
}

DraftEdit swappingSides(const Draft& draft) {
    DraftEdit edit = editOfRows(draft, 0, draft.size());
    for (DraftRow& row : edit.rows) {
        std::ranges::reverse(row.sides);
    }
    std::ranges::reverse(edit.details.voices);
    return edit;
}

DraftEdit captioning(const Draft& draft, bool captions) {
    DraftEdit edit = editOfRows(draft, 0, draft.size());
    for (DraftRow& row : edit.rows) {
        pairPhoto(row, captions);
    }
    return edit;
}

DraftEdit adding(const Draft& draft, const Reading& more) {
    std::set<std::array<std::string, 2>> present;
    for (const DraftRow& row : draft.rows()) {
        present.insert(contentOfRow(row));
    }
    const bool captions = draft.usesCaptions().value_or(false);
    DraftEdit edit = editOfRows(draft, draft.size(), 0);
    ReadingNotes notes = more.notes;
    for (DraftRow& row : DraftRow::of(std::make_shared<Reading>(more), false)) {
        if (present.contains(contentOfRow(row))) {
            notes.skipped.push_back({row.origin->where, Skip::inDeck});
            continue;
        }
        if (captions) {
            pairPhoto(row, true);
        }
        edit.rows.push_back(std::move(row));
    }
    if (!notes.doubts.empty()) {
        notes.doubt(Doubt::addedList);
    }
    addNotes(edit.details, notes);
    return edit;
}

DraftEdit readingAgain(const Draft& draft, const Reading& reading, const ListOptions& given) {
    DraftEdit edit{.count = draft.size(), .details = draft.details()};
    DraftDetails& details = edit.details;
    details.reading = std::make_shared<Reading>(reading);
    details.given = given;
    // Languages that came from the header follow the columns.
    for (const int side : {0, 1}) {
        if (details.voices.at(side) == draft.reading().voices.at(side)) {
            details.voices.at(side) = reading.voices.at(side);
        }
    }
    details.setAside = correctionsOf(draft);

    std::multimap<int, DraftRow> placed;
    std::map<Where, int> places;
    for (int place = 0; place < draft.size(); ++place) {
        if (const DraftRow& row = draft.row(place); row.isRead) {
            places[row.origin->where] = place;
        } else {
            placed.emplace(place, row);
        }
    }
    int place = -1; // A row that is new follows the one before it in the source.
    for (DraftRow& row : DraftRow::of(details.reading, true)) {
        place = places.contains(row.origin->where) ? places[row.origin->where] : place;
        if (const auto corrected = details.setAside.extract(keyOfOrigin(*row.origin)); !corrected) {
            placed.emplace(place, std::move(row));
        } else if (corrected.mapped()) {
            placed.emplace(place, *corrected.mapped());
        }
    }
    for (auto& entry : placed) {
        edit.rows.push_back(std::move(entry.second));
    }
    return edit;
}

DraftEdit retitling(const Draft& draft, const std::string& title) {
    DraftEdit edit{.details = draft.details()};
    edit.details.title = title;
    return edit;
}

DraftEdit voicing(const Draft& draft, int side, const Voice& voice) {
    DraftEdit edit{.details = draft.details()};
    edit.details.voices.at(side) = voice;
    return edit;
}

} // namespace cardmatch
