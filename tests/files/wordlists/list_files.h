#pragma once

#include "word_list.h"
#include "zip_file.h"

#include <QFile>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <map>

namespace cardmatch {

/// The pairs in a form that is short to write: "dog+dog.mp3¦perro¶cat¦gato".
inline std::string pairsOf(const WordList& list) {
    const auto side = [](const QString& cell, const SideFiles& files) {
        QStringList parts{cell, files.picture, files.sound};
        parts.removeAll(QString());
        parts.removeDuplicates();
        return parts.join(u'+');
    };
    QStringList pairs;
    for (const WordRow& row : list.rows) {
        pairs.append(side(row.first, row.firstFiles) + "¦" + side(row.second, row.secondFiles));
    }
    return pairs.join("¶").toStdString();
}

inline std::string skippedPlacesOf(const WordList& list) {
    QStringList places;
    for (const Skipped& skipped : list.skipped) {
        places.append(skipped.where);
    }
    return places.join(", ").toStdString();
}

inline std::string doubtsOf(const WordList& list) {
    return list.doubts.join(u'\n').toStdString();
}

/// The message with which a file is refused.
inline std::string refusalOf(const QString& path) {
    try {
        return "read as " + pairsOf(readWordList(path));
    } catch (const FileError& error) {
        return error.what();
    }
}

struct ListFiles : testing::Test {
    [[nodiscard]] QString write(const QByteArray& content, const QString& name = "list.txt") const {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
        return file.fileName();
    }

    [[nodiscard]] QString writeArchive(const QString& name,
                                       const std::map<QString, QByteArray>& entries) const {
        ZipWriter zip(folder.filePath(name));
        for (const auto& [entry, content] : entries) {
            zip.add(entry, content, true);
        }
        zip.finish();
        return folder.filePath(name);
    }

    QTemporaryDir folder;
};

} // namespace cardmatch
