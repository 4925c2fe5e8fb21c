#pragma once

#include "atomic_file.h"
#include "deck_library.h"
#include "file_error.h"
#include "sides.h"
#include "text_side.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <map>

namespace cardmatch {

inline Pair wordPair(const QString& first, const QString& second) {
    return {textSide(first), textSide(second)};
}

/// The message of the FileError that `work` throws, or empty.
template <typename Work>
std::string refusalOf(Work work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

/// An empty library in a folder of its own, with the fixtures as its shipped decks.
class DeckFixture : public testing::Test {
protected:
    DeckFolders foldersIn(const QString& name) const {
        DeckFolders made = DeckFolders::under(root.filePath(name));
        made.shipped = FIXTURES;
        return made;
    }

    QString put(const QString& name, const QByteArray& content) const {
        QString path = root.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeAtomically(path, content);
        return path;
    }

    static std::map<QString, QByteArray> filesUnder(const QString& folder) {
        std::map<QString, QByteArray> files;
        for (QDirIterator next(folder, QDir::Files, QDirIterator::Subdirectories);
             next.hasNext();) {
            QFile file(next.next());
            EXPECT_TRUE(file.open(QIODevice::ReadOnly));
            files[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
        }
        return files;
    }

    QTemporaryDir root;
    DeckFolders folders = foldersIn("home");
    std::vector<StorageNotice> notices;
    DeckLibrary library{folders, [this](const StorageNotice& one) { notices.push_back(one); }};
};

} // namespace cardmatch
