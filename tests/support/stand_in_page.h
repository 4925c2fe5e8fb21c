#pragma once

#include "atomic_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace cardmatch {

/// A folder with small files in place of the page's own, which only some computers can build.
class StandInPageFolder : public QTemporaryDir {
public:
    StandInPageFolder() {
        writeAtomically(filePath("page.html"),
                        "<html lang=\"{{language}}\">…<meta content=\"{{policy}}\">"
                        "<title>{{title}}</title>{{head}}"
                        "<noscript>{{noscript}}</noscript>{{assets}}<script>{{script}}</script>");
        writeAtomically(filePath("boot.js"), "");
        writeAtomically(filePath("page.js"), "abc");
        writeAtomically(filePath("page.css"), "");
        writeAtomically(filePath("app.js"), "the app");
        writeAtomically(filePath("app.css"), "");
        writeAtomically(filePath("maker.wasm"), "a maker");
        writeAtomically(filePath("worker.js"), "a worker");
        writeAtomically(filePath("engine.wasm"), "cardmatch::PrintDialog: This board, %n pair(s)");
    }
};

/// Takes a page apart as its script would.
struct WrittenPage {
    explicit WrittenPage(const QString& path) {
        QFile file(path);
        html = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const QRegularExpression asset("<div hidden [^>]* id=\"([^\"]+)\"[^>]*>([^<]*)</div>");
        for (const QRegularExpressionMatch& match : asset.globalMatch(html)) {
            assets[match.captured(1)] = QByteArray::fromBase64(match.captured(2).toLatin1());
        }
    }

    [[nodiscard]] QByteArray unpacked(const QString& id) const {
        const QByteArray guessedLength("\0\1\0\0", 4);
        return qUncompress(guessedLength + assets[id]);
    }

    [[nodiscard]] QJsonValue json(const QString& id = "content") const {
        return QJsonDocument::fromJson(unpacked(id)).object();
    }

    QString html;
    QMap<QString, QByteArray> assets;
};

} // namespace cardmatch
