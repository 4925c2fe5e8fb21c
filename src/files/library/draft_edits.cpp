#include "draft_edits.h"

#include <algorithm>
#include <map>
#include <set>

namespace cardmatch {
namespace {

/// So many rows as they are, to be changed. Any past the end are new.
DraftEdit editOfRows(const EditedDraft& draft, int first, qsizetype count) {
    DraftEdit edit{.first = first,
                   .count = static_cast<int>(std::min<qsizetype>(count, draft.size() - first)),
                   .details = draft.details()};
    edit.rows.reserve(count);
    for (int row = first; row < first + count; ++row) {
        edit.rows.push_back(draft.row(row));
    }
    return edit;
}

void setWords(DraftRow& row, int side, const QString& words) {
    const bool isPhoto = row.isPhoto();
    for (const int each : {0, 1}) {
        SideParts& parts = row.sides.at(each);
        if (each == side || isPhoto) {
            const bool isName = isPhoto ? hasMedia(parts) : !parts.name.empty();
            (isName ? parts.name : parts.text) = words.trimmed().toStdString();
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

QString keyOfOrigin(const DraftPair& origin) {
    return QStringList{origin.where, origin.firstSource, origin.secondSource}.join(QChar());
}

/// All corrections to the rows of any reading so far.
QHash<QString, std::optional<DraftRow>> correctionsOf(const EditedDraft& draft) {
    auto corrections = draft.details().setAside;
    for (const DraftPair& origin : draft.reading().pairs) {
        corrections.insert(keyOfOrigin(origin), std::nullopt);
    }
    for (const DraftRow& row : draft.rows()) {
        if (row.isRead && row.isAsItCame()) {
            corrections.remove(keyOfOrigin(*row.origin));
        } else if (row.isRead) {
            corrections.insert(keyOfOrigin(*row.origin), row);
        }
    }
    return corrections;
}

} // namespace

DraftEdit typing(const EditedDraft& draft, DraftCell cell, const QString& words) {
    DraftEdit edit = editOfRows(draft, cell.row, 1);
    setWords(edit.rows.front(), cell.side, words);
    return edit;
}

DraftEdit showingWords(const EditedDraft& draft, const QList<DraftCell>& cells, bool shown) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &DraftCell::row);
    DraftEdit edit = editOfRows(draft, top.row, bottom.row - top.row + 1);
    for (const DraftCell& cell : cells) {
        SideParts& parts = edit.rows.at(cell.row - top.row).sides.at(cell.side);
        if (hasMedia(parts) && shown == parts.text.empty()) {
            std::swap(parts.text, parts.name);
        }
    }
    return edit;
}

DraftEdit filling(const EditedDraft& draft, DraftCell from, const QList<QStringList>& rows) {
    DraftEdit edit = editOfRows(draft, from.row, rows.size());
    for (qsizetype index = 0; index < rows.size(); ++index) {
        DraftRow& row = edit.rows[index];
        const QStringList& cells = rows[index];
        for (int side = from.side; side < 2 && side - from.side < cells.size(); ++side) {
            setWords(row, side, cells[side - from.side]);
        }
    }
    return edit;
}

DraftEdit attaching(const EditedDraft& draft, DraftCell from, const Draft& media) {
    const auto pictures = std::ranges::count_if(
        media.pairs, [](const DraftPair& drafted) { return drafted.pair.first.hasPicture(); });
    DraftEdit edit =
        editOfRows(draft, from.row, std::max(pictures, std::ssize(media.pairs) - pictures));
    auto nextPicture = edit.rows.begin();
    auto nextSound = edit.rows.begin();
    for (const DraftPair& drafted : media.pairs) {
        const SideParts given = SideParts::of(drafted.pair.first);
        const bool isPicture = !given.picture.empty();
        SideParts& parts = (isPicture ? nextPicture++ : nextSound++)->sides.at(from.side);
        const auto part = isPicture ? &SideParts::picture : &SideParts::sound;
        parts.*part = given.*part;
        if (parts.text.empty() && (isPicture || parts.name.empty())) {
            parts.name = given.name;
        }
    }
    edit.details.addedSkips.append({media.skipped.begin(), media.skipped.end()});
    return edit;
}

DraftEdit detaching(const EditedDraft& draft, DraftCell cell, std::string SideParts::*part) {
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

DraftEdit clearing(const EditedDraft& draft, const QList<DraftCell>& cells) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &DraftCell::row);
    DraftEdit edit = editOfRows(draft, top.row, bottom.row - top.row + 1);
    for (const DraftCell& cell : cells) {
        edit.rows.at(cell.row - top.row).sides.at(cell.side) = {};
    }
    return edit;
}

DraftEdit insertingRow(const EditedDraft& draft, int row) {
    return {row, 0, {DraftRow()}, draft.details()};
}

DraftEdit deleting(const EditedDraft& draft, const QList<int>& rows) {
    DraftEdit edit{rows.front(), rows.back() - rows.front() + 1, {}, draft.details()};
    for (int row = rows.front(); row < rows.back(); ++row) {
        if (!std::ranges::binary_search(rows, row)) {
            edit.rows.push_back(draft.row(row));
        }
    }
    return edit;
}

DraftEdit moving(const EditedDraft& draft, const QList<int>& rows, int step) {
    DraftEdit edit =
        editOfRows(draft, rows.front() + std::min(step, 0), rows.back() - rows.front() + 2);
    for (qsizetype moved = 0; moved < rows.size(); ++moved) {
        const int place = rows[step < 0 ? moved : rows.size() - 1 - moved] - edit.first;
        std::swap(edit.rows.at(place), edit.rows.at(place + step));
    }
    return edit;
}

DraftEdit captioning(const EditedDraft& draft, bool captions) {
    DraftEdit edit = editOfRows(draft, 0, draft.size());
    for (DraftRow& row : edit.rows) {
        pairPhoto(row, captions);
    }
    return edit;
}

DraftEdit adding(const EditedDraft& draft, const Draft& more) {
    std::set<std::array<std::string, 2>> present;
    for (const DraftRow& row : draft.rows()) {
        present.insert(contentOfRow(row));
    }
    const bool captions = draft.usesCaptions().value_or(false);
    DraftEdit edit = editOfRows(draft, draft.size(), 0);
    DraftDetails& details = edit.details;
    for (DraftRow& row : DraftRow::of(std::make_shared<Draft>(more), false)) {
        if (present.contains(contentOfRow(row))) {
            details.addedSkips.append({row.origin->where, Draft::tr("already in this deck")});
            continue;
        }
        if (captions) {
            pairPhoto(row, true);
        }
        edit.rows.push_back(std::move(row));
    }
    details.addedSkips.append({more.skipped.begin(), more.skipped.end()});
    details.addedDoubts += more.doubts;
    if (!more.doubts.isEmpty()) {
        details.addedDoubts.append(
            Draft::tr("To choose how an added list is read, open it by itself."));
    }
    return edit;
}

DraftEdit readingAgain(const EditedDraft& draft, const Draft& reading, const ListOptions& given) {
    DraftEdit edit{.count = draft.size(), .details = draft.details()};
    DraftDetails& details = edit.details;
    details.reading = std::make_shared<Draft>(reading);
    details.given = given;
    details.setAside = correctionsOf(draft);

    std::multimap<int, DraftRow> placed;
    QHash<QString, int> places;
    for (int place = 0; place < draft.size(); ++place) {
        if (const DraftRow& row = draft.row(place); row.isRead) {
            places.insert(row.origin->where, place);
        } else {
            placed.emplace(place, row);
        }
    }
    int place = -1; // A row that is new follows the one before it in the source.
    for (DraftRow& row : DraftRow::of(details.reading, true)) {
        place = places.value(row.origin->where, place);
        const QString key = keyOfOrigin(*row.origin);
        if (!details.setAside.contains(key)) {
            placed.emplace(place, std::move(row));
        } else if (const std::optional<DraftRow> corrected = details.setAside.take(key)) {
            placed.emplace(place, *corrected);
        }
    }
    for (auto& entry : placed) {
        edit.rows.push_back(std::move(entry.second));
    }
    return edit;
}

DraftEdit retitling(const EditedDraft& draft, const QString& title) {
    DraftEdit edit{.details = draft.details()};
    edit.details.title = title;
    return edit;
}

DraftEdit voicing(const EditedDraft& draft, int side, const Voice& voice) {
    DraftEdit edit{.details = draft.details()};
    edit.details.voices.at(side) = voice;
    return edit;
}

} // namespace cardmatch
