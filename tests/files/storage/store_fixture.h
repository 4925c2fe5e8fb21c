#pragma once

#include "atomic_file.h"
#include "game_store.h"
#include "sample_games.h"
#include "settings_store.h"
#include "sides.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace cardmatch {

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline std::optional<SavedGame> gameFromLine(const QByteArray& line) {
    return parseGame(line.toStdString(), plainText).value;
}

inline std::optional<SavedGame> gameFromJson(const QJsonObject& json) {
    return gameFromLine(QJsonDocument(json).toJson());
}

/// An empty home. Each store that it makes stands for another start of the program.
class StoreFixture : public testing::Test {
protected:
    using Kind = StorageNotice::Kind;

    GameStore games() { return {folders.data, notify}; }
    SettingsStore settings() { return {folders.config, notify}; }

    void put(const QString& name, const QByteArray& content) {
        QDir().mkpath(QFileInfo(home.filePath(name)).path());
        writeAtomically(home.filePath(name), content);
    }

    void putFixture(const QString& name) { put(name, contentOf(FIXTURES "/" + name)); }

    void expectKeptAside(Kind kind, const QByteArray& content) {
        ASSERT_EQ(notices.size(), 1U) << content.toStdString();
        EXPECT_EQ(notices[0].kind, kind);
        EXPECT_TRUE(QFile::exists(notices[0].path));
        EXPECT_EQ(contentOf(notices[0].path), content);
        EXPECT_TRUE(notices[0].text().contains(notices[0].path));
        notices.clear();
    }

    QTemporaryDir home;
    Folders folders = Folders::under(home.path());
    std::vector<StorageNotice> notices;
    Notify notify = [this](const StorageNotice& notice) { notices.push_back(notice); };
};

} // namespace cardmatch
