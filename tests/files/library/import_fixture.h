#pragma once

#include "deck_fixture.h"
#include "deck_import.h"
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

inline std::vector<std::string> sourcesOf(const Draft& draft) {
    std::vector<std::string> lines;
    lines.reserve(draft.pairs.size());
    for (const DraftPair& pair : draft.pairs) {
        lines.push_back(QString(pair.firstSource + '|' + pair.secondSource).toStdString());
    }
    return lines;
}

inline std::vector<std::string> omissionsOf(const Draft& draft) {
    std::vector<std::string> lines;
    lines.reserve(draft.skipped.size());
    for (const Skipped& item : draft.skipped) {
        lines.push_back(QString(item.where + ": " + item.reason).toStdString());
    }
    return lines;
}

class ImportFixture : public DeckFixture {
protected:
    Draft read(const QString& name, const ImportOptions& options = {}) const {
        return importDeck(QStringList{root.filePath(name)}, options, folders).value();
    }

    Draft readZip(const std::map<QString, QByteArray>& entries) const {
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
