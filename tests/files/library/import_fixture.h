#pragma once

#include "deck_fixture.h"
#include "deck_import.h"
#include "draft_words.h"
#include "list_words.h"
#include "zip_file.h"

#include <QBuffer>

namespace cardmatch {

inline QByteArray pngOf(Qt::GlobalColor color, int width = 8) {
    QImage image(width, 6, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

inline std::vector<std::string> sourcesOf(const Import& found) {
    std::vector<std::string> lines;
    lines.reserve(found.pairs.size());
    for (const ReadPair& pair : found.pairs) {
        lines.push_back(pair.sides[0].source + '|' + pair.sides[1].source);
    }
    return lines;
}

inline std::vector<std::string> omissionsOf(const Import& found) {
    std::vector<std::string> lines;
    lines.reserve(found.notes.skipped.size());
    for (const Skip& item : found.notes.skipped) {
        lines.push_back(ListWords::skip(item));
    }
    return lines;
}

class ImportFixture : public DeckFixture {
protected:
    Import read(const QString& name, const ImportOptions& options = {}) const {
        return importDeck(QStringList{root.filePath(name)}, options, folders).value();
    }

    Import readZip(const std::map<QString, QByteArray>& entries) const {
        ZipWriter zip(root.filePath("made.cmdeck"));
        for (const auto& [name, content] : entries) {
            zip.add(name, content, true);
        }
        zip.finish();
        return read("made.cmdeck");
    }

    std::string refusalOfZip(const std::map<QString, QByteArray>& entries) const {
        return refusalOf([&] { readZip(entries); });
    }
};

} // namespace cardmatch
