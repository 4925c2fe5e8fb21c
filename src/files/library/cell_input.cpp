#include "cell_input.h"

#include "find_pictures.h"
#include "list_formats.h"
#include "prepare_sound.h"
#include "separators.h"
#include "sides.h"

#include <QFileInfo>

#include <algorithm>

namespace cardmatch {
namespace {

/// A space or a bracket is more likely part of a card, and so is any mark in a single line.
bool holdsCells(const Sheet& sheet, int columns) {
    const std::optional<QString>& separator = sheet.findings.used.separator;
    if (!separator) {
        return sheet.fullRows() > 0;
    }
    const auto rows = std::ssize(sheet.rows());
    return columns > 1 && rows > 1 && 2 * sheet.fullRows() > rows &&
           !separator->trimmed().isEmpty() && *separator != closingBrackets;
}

void addSoundFile(Draft& media, const QString& path, const QString& name) {
    const QFileInfo prepared(prepareSound(path, media.staging.make()));
    const SideParts parts{.sound = prepared.fileName().toStdString(), .name = name.toStdString()};
    media.pairs.push_back({.pair = {parts.side(plainText).value()}});
}

} // namespace

PastedCells cellsOf(const PastedText& pasted, int columns) {
    if (pasted.text.size() > mostListBytes) {
        throw FileError(Draft::tr("That is too much to paste."));
    }
    const QString name = ListMessages::tr("The pasted text");
    const bool hasTabs = pasted.text.contains('\t');
    Sheet sheet = readListClipboard(pasted.text, pasted.html, name,
                                    hasTabs ? ListOptions{.separator = "\t"} : ListOptions());
    PastedCells cells;
    int unusable = 0;
    if (hasTabs || holdsCells(sheet, columns)) {
        unusable = static_cast<int>(sheet.findings.skipped.size());
        for (const SheetRow& row : sheet.rows()) {
            unusable += row.problem.isEmpty() ? 0 : 1;
            cells.rows.append(row.problem.isEmpty() ? row.cells.mid(0, columns) : QStringList());
        }
        if (sheet.width() > columns) {
            cells.remarks.append(Draft::tr("The columns that did not fit were left out."));
        }
    } else { // An empty line counts, so that a column stays beside the other.
        for (RowCursor lines(pasted.text, u"\n"); !lines.atEnd();) {
            cells.rows.append({trimmedCell(lines.take()).toString()});
            if (cells.rows.size() > mostListRows) {
                throw FileError(Draft::tr("That is too much to paste."));
            }
        }
    }
    for (QStringList& row : cells.rows) {
        if (std::ranges::any_of(
                row, [](const QString& cell) { return cell.size() > longestCardText; })) {
            row.clear();
            ++unusable;
        }
    }
    if (unusable > 0) {
        cells.remarks.append(Draft::tr("%Ln row(s) could not be pasted: hidden, unreadable or too "
                                       "long for a card.",
                                       nullptr, unusable));
    }
    return cells;
}

bool isMedia(const ImportSource& source) {
    const auto* paths = std::get_if<QStringList>(&source);
    if (!paths) {
        return std::holds_alternative<QImage>(source);
    }
    return std::ranges::all_of(*paths, [](const QString& path) {
        return !QFileInfo(path).isDir() && (hasSoundSuffix(path) || looksLikePicture(path));
    });
}

Draft importMedia(const ImportSource& source, const Staging& staging,
                  const PictureProgress& progress, const Cancelled& cancelled) {
    if (std::holds_alternative<QImage>(source)) {
        return importDeck(source, {.staging = staging}, {}).value();
    }
    Draft media{.staging = staging};
    QStringList pictures;
    for (const QString& path : std::get<QStringList>(source)) {
        if (!hasSoundSuffix(path)) {
            pictures.append(path);
        } else if (!cancelled) {
            try {
                addSoundFile(media, path, captionOf(path));
            } catch (const UnusableSound& error) {
                media.skipped.push_back({QFileInfo(path).fileName(), error.reason()});
            }
        }
    }
    for (const PreparedPicture& picture :
         preparePictures(pictures, media.staging.make(), progress, cancelled)) {
        if (picture.file.isEmpty()) {
            media.skipped.push_back({QFileInfo(picture.source).fileName(), picture.problem});
        } else {
            media.pairs.push_back({.pair = {pictureSide(picture.file, captionOf(picture.source))}});
        }
    }
    return media;
}

Draft importRecording(const QString& path, const Staging& staging) {
    Draft media{.staging = staging};
    addSoundFile(media, path, {});
    return media;
}

} // namespace cardmatch
