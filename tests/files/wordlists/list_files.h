#pragma once

#include "list_words.h"
#include "reading_json.h"
#include "word_list.h"
#include "zip_file.h"

#include <QFile>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <map>

namespace cardmatch {

/// The pairs in a form that is short to write: "dog+dog.mp3¦perro¶cat¦gato".
inline std::string pairsOf(const Reading& list) {
    const auto shown = [](const ReadSide& side) {
        Texts files{side.files.picture, side.files.sound};
        std::erase(files, side.source);
        return joined({side.source, joined(files, "+")}, "+");
    };
    Texts pairs;
    for (const ReadPair& pair : list.pairs) {
        pairs.push_back(shown(pair.sides[0]) + "¦" + shown(pair.sides[1]));
    }
    return joined(pairs, "¶");
}

inline std::string skippedPlacesOf(const Reading& list) {
    Texts places;
    for (const Skip& skip : list.notes.skipped) {
        places.push_back(ListWords::place(skip.where));
    }
    return joined(places, ", ");
}

/// Each with the option that would settle it.
inline std::string doubtsOf(const Reading& list) {
    constexpr std::array options{"",           "--columns", "--header", "--separator",
                                 "--encoding", "--sheet"};
    Texts doubts;
    for (const Doubt& doubt : list.notes.doubts) {
        doubts.push_back(ListWords::doubt(doubt) + options.at(static_cast<int>(doubt.remedy())));
    }
    return joined(doubts, "\n");
}

/// Where LIST_CASES names a folder, leaves a case there for the page's tests to read once more.
inline WordList recorded(WordList list, Json given, const ListOptions& options) {
    static int count = 0;
    if (const QString folder = qEnvironmentVariable("LIST_CASES"); !folder.isEmpty()) {
        given["options"] = optionsToJson(options);
        given["reading"] = readingToJson(list);
        writeAtomically(QString("%1/%2.json").arg(folder, QString::number(++count)),
                        QByteArray::fromStdString(jsonText(given)));
    }
    return list;
}

inline WordList readFile(const QString& path, const ListOptions& options = {}) {
    WordList list = readWordList(path, options);
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    const Json given{{"name", QFileInfo(path).fileName().toStdString()},
                     {"base64", file.readAll().toBase64().toStdString()}};
    return recorded(std::move(list), given, options);
}

inline WordList readPasted(const QString& text, const ListOptions& options = {},
                           const std::string& html = {}) {
    return recorded(readWordList(PastedText{text.toStdString(), html}, options),
                    {{"text", text.toStdString()}, {"html", html}}, options);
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
