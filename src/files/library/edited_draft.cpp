#include "edited_draft.h"

#include "sides.h"

#include <algorithm>
#include <set>

namespace cardmatch {
namespace {

Side withText(Side side, const QString& text) {
    if (text.isEmpty()) {
        return side;
    }
    if (!side.hasPicture()) {
        return textSide(text);
    }
    side.text = text.toStdString();
    return side;
}

bool isCaptionedPhoto(const Pair& pair) {
    return pair.first.hasPicture() && !pair.second.hasPicture() &&
           pair.second.text == pair.first.text;
}

bool isPhotoPair(const Pair& pair) {
    return isCaptionedPhoto(pair) || (pair.first.hasPicture() && pair.first == pair.second);
}

/// A picture is the same under any name.
std::pair<std::string, std::string> contentOf(const Pair& pair) {
    const auto content = [](const Side& side) {
        return side.hasPicture() ? side.likeness : "text " + side.text;
    };
    return {content(pair.first), isPhotoPair(pair) ? std::string() : content(pair.second)};
}

} // namespace

void EditedDraft::setReading(Draft reading) {
    if (reading.staging.path().isEmpty()) {
        reading.staging = staging();
    }
    reading_ = std::move(reading);
    leftOutRows_ = 0;
    for (int row = 0; row < rows(); ++row) {
        leftOutRows_ += isLeftOut(row) ? 1 : 0;
    }
}

void EditedDraft::add(const Draft& more) {
    if (staging().path().isEmpty()) {
        reading_.staging = more.staging;
    }
    std::set<std::pair<std::string, std::string>> present;
    for (int row = 0; row < rows(); ++row) {
        present.insert(contentOf(original(row).pair));
    }
    if (!captions_ && usesCaptions()) {
        captions_ = true; // So that the new photos follow the others.
    }
    for (const DraftPair& drafted : more.pairs) {
        if (present.contains(contentOf(drafted.pair))) {
            added_.skipped.push_back({drafted.where, tr("already in this deck")});
        } else {
            added_.pairs.push_back(drafted);
        }
    }
    added_.skipped.insert(added_.skipped.end(), more.skipped.begin(), more.skipped.end());
    added_.doubts += more.doubts;
    if (!more.doubts.isEmpty()) {
        added_.doubts.append(tr("To choose how an added list is read, open it by itself."));
    }
}

std::vector<Skipped> EditedDraft::skipped() const {
    std::vector<Skipped> all = reading_.skipped;
    all.insert(all.end(), added_.skipped.begin(), added_.skipped.end());
    return all;
}

int EditedDraft::rows() const {
    return static_cast<int>(reading_.pairs.size() + added_.pairs.size());
}

const DraftPair& EditedDraft::original(int row) const {
    const auto read = std::ssize(reading_.pairs);
    return row < read ? reading_.pairs.at(row) : added_.pairs.at(row - read);
}

Pair EditedDraft::pair(int row) const {
    const Pair& read = original(row).pair;
    const Correction correction = correctionOf(row);
    const Side first = withText(read.first, correction.texts[0]);
    if (!isPhoto(row)) {
        return {first, withText(read.second, correction.texts[1])};
    }
    const QString caption = QString::fromStdString(first.text);
    const bool isCaptioned = captions_.value_or(isCaptionedPhoto(read));
    return {first, isCaptioned && !caption.trimmed().isEmpty() ? textSide(caption) : first};
}

bool EditedDraft::isPhoto(int row) const {
    return isPhotoPair(original(row).pair);
}

bool EditedDraft::hasPhotos() const {
    const auto holdsPhoto = [](const DraftPair& drafted) { return isPhotoPair(drafted.pair); };
    return std::ranges::any_of(reading_.pairs, holdsPhoto) ||
           std::ranges::any_of(added_.pairs, holdsPhoto);
}

void EditedDraft::setText(int row, int side, const QString& text) {
    const Pair& read = original(row).pair;
    const bool isAsRead =
        text.trimmed().toStdString() == (side == 0 ? read.first : read.second).text;
    Correction correction = correctionOf(row);
    correction.texts.at(side) = isAsRead ? QString() : text.trimmed();
    correct(row, correction);
}

void EditedDraft::setLeftOut(int row, bool leftOut) {
    Correction correction = correctionOf(row);
    if (std::exchange(correction.leftOut, leftOut) != leftOut) {
        leftOutRows_ += leftOut ? 1 : -1;
        correct(row, correction);
    }
}

bool EditedDraft::usesCaptions() const {
    if (captions_) {
        return *captions_;
    }
    const auto firstPhoto = std::ranges::find_if(reading_.pairs, isPhotoPair, &DraftPair::pair);
    return firstPhoto != reading_.pairs.end() && isCaptionedPhoto(firstPhoto->pair);
}

bool EditedDraft::hasChanges() const {
    return !corrections_.isEmpty() || !added_.pairs.empty();
}

int EditedDraft::strandedCorrections() const {
    auto stranded = static_cast<int>(corrections_.size());
    for (int row = 0; row < rows() && stranded > 0; ++row) {
        stranded -= corrections_.contains(keyOf(row)) ? 1 : 0;
    }
    return stranded;
}

Draft EditedDraft::result(const QString& title) const {
    Draft made{.kind = reading_.kind, .id = reading_.id, .title = title, .staging = staging()};
    made.pairs.reserve(includedRows());
    for (int row = 0; row < rows(); ++row) {
        if (!isLeftOut(row)) {
            made.pairs.push_back({.pair = pair(row)});
        }
    }
    if (made.kind != Draft::Kind::DeckFile) {
        made.id = idOfPairs(made.deck().pairs);
    }
    return made;
}

// Added rows are never read again, and may repeat the place and the names of others.
QString EditedDraft::keyOf(int row) const {
    if (const auto read = std::ssize(reading_.pairs); row >= read) {
        return QString::number(row - read);
    }
    const DraftPair& drafted = original(row);
    return QStringList{drafted.where, drafted.firstSource, drafted.secondSource}.join(QChar());
}

EditedDraft::Correction EditedDraft::correctionOf(int row) const {
    return corrections_.isEmpty() ? Correction() : corrections_.value(keyOf(row));
}

void EditedDraft::correct(int row, const Correction& correction) {
    if (correction == Correction()) {
        corrections_.remove(keyOf(row));
    } else {
        corrections_.insert(keyOf(row), correction);
    }
}

} // namespace cardmatch
