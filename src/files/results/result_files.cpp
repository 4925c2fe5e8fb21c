#include "result_files.h"

#include "format_libraries.h"
#include "saved_book.h"
#include "sides.h"
#include "word_list.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryFile>
#define ZLIB_CONST
#include <zlib.h>

namespace cardmatch {
namespace {

Inbox::Inflated inflated(const std::string& base64) {
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(base64));
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit(&stream);
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    std::string bytes;
    std::array<Bytef, 16'384> chunk{};
    while (status == Z_OK && bytes.size() <= Inbox::mostBytes) {
        stream.next_out = chunk.data();
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(chunk.data(), stream.next_out);
    }
    using enum Inbox::Inflated::Status;
    const auto fault = status == Z_BUF_ERROR ? Cut : Damaged;
    return {status == Z_STREAM_END ? Whole : fault, std::move(bytes)};
}

bool isMail(const QByteArray& bytes) {
    static const QRegularExpression head(
        R"(\A(?:From .*\n)?(?:[\w-]+:.*\n|[ \t].*\n)*?(?:MIME-Version|Content-Type):)",
        QRegularExpression::CaseInsensitiveOption);
    return head.match(QString::fromLatin1(bytes.left(65'536))).hasMatch();
}

bool isArchive(const QByteArray& start) {
    return start.startsWith("PK\3\4");
}

/// Hands on each text in some files, until `take` has had enough.
class ResultWalk {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ResultWalk)

public:
    using Take = std::function<bool(const QByteArray& bytes, const std::string& where)>;

    ResultWalk(Inbox& inbox, Take take) : inbox_(inbox), take_(std::move(take)) { useQtForLists(); }

    void walk(const QStringList& paths) {
        for (const QString& path : paths) {
            const QFileInfo given(QDir::cleanPath(path));
            const QStringList files = given.isDir() ? filesUnder(path) : QStringList{path};
            if (isFew(files.size(), given.fileName())) {
                for (const QString& file : files) {
                    readFile(
                        file,
                        given.absoluteDir().relativeFilePath(QFileInfo(file).absoluteFilePath()),
                        0);
                }
            }
        }
    }

private:
    /// A document in an archive in a mail is the deepest that anyone sends.
    static constexpr int deepest = 3;

    /// In order, without hidden files, and without following links to folders.
    static QStringList filesUnder(const QString& folder) {
        QStringList files;
        QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories);
        while (entries.hasNext() && std::cmp_less_equal(files.size(), Inbox::mostFiles)) {
            files.append(entries.next());
        }
        files.sort();
        return files;
    }

    bool isFew(std::size_t count, const QString& where) {
        if (count == 0 || count > Inbox::mostFiles) {
            const QString reason =
                count == 0 ? tr("The folder is empty.")
                           : tr("The folder has more than %L1 files.").arg(Inbox::mostFiles);
            inbox_.skipped.push_back({where.toStdString(), reason.toStdString()});
        }
        return count > 0 && count <= Inbox::mostFiles;
    }

    void readFile(const QString& path, const QString& where, int depth) {
        QFile file(path);
        try {
            if (!goesOn_) {
                return;
            }
            if (isSpecialFile(path) || !file.open(QIODevice::ReadOnly)) {
                throw FileError(isSpecialFile(path) ? specialFileReason() : file.errorString());
            }
            const QByteArray start = file.peek(65'536);
            const bool isLong = isMail(start) || isBookText(start.toStdString());
            if (isArchive(start)) {
                readArchive(ZipReader(path), where, depth);
            } else {
                const qint64 most = isLong ? mostBookBytes : Inbox::mostBytes;
                readBytes(file.read(std::min(file.size(), most) + 1), where, depth);
            }
        } catch (const FileError& error) {
            inbox_.skipAsUnreadable(where.toStdString(), error.what());
        }
    }

    void readArchive(ZipReader archive, const QString& where, int depth) {
        Texts all;
        std::ranges::transform(archive.names(), std::back_inserter(all), &QString::toStdString);
        const auto [names, isDocument] = Inbox::entriesAmong(all);
        QByteArray document;
        for (const QString& name : isFew(names.size(), where) ? toQStrings(names) : QStringList()) {
            const QString inside = isDocument ? where : where + '/' + name;
            try {
                if (isDocument) {
                    document += archive.read(
                        name, std::max<qsizetype>(Inbox::mostBytes - document.size(), 0));
                } else if (goesOn_) {
                    readBytes(archive.read(name, Inbox::mostBytes), inside, depth + 1);
                }
            } catch (const FileError& error) {
                inbox_.skipAsUnreadable(inside.toStdString(), error.what());
            }
        }
        if (!document.isEmpty()) {
            goesOn_ = take_(document, where.toStdString());
        }
    }

    void readBytes(const QByteArray& bytes, const QString& where, int depth) {
        if (QTemporaryFile copy; isArchive(bytes) && depth < deepest && copy.open()) {
            copy.write(bytes);
            copy.flush();
            readFile(copy.fileName(), where, depth);
        } else if (isMail(bytes) && depth < deepest) {
            readMail(bytes, where, depth);
        } else {
            goesOn_ = goesOn_ && take_(bytes, where.toStdString());
        }
    }

    // A greeting or a logo is no reason to say that something was skipped.
    void readMail(const QByteArray& mail, const QString& where, int depth) {
        bool hasAny = false;
        for (const auto& [name, content] : formatsPlugin().partsOfMail(mail)) {
            if (isArchive(content) || Inbox::isMeantBy(name.toStdString(), content.toStdString())) {
                hasAny = true;
                readBytes(content, name.isEmpty() ? where : where + '/' + name, depth + 1);
            }
        }
        goesOn_ = goesOn_ && (hasAny || take_({}, where.toStdString()));
    }

    Inbox& inbox_;
    Take take_;
    bool goesOn_ = true;
};

} // namespace

Inbox readResults(const QStringList& paths, const Cancelled& cancelled) {
    Inbox inbox(inflated);
    ResultWalk(inbox, [&](const QByteArray& bytes, const std::string& where) {
        inbox.read(bytes.toStdString(), where);
        return !cancelled;
    }).walk(paths);
    return inbox;
}

Inbox readPastedResults(const std::string& text) {
    useQtForLists();
    Inbox inbox(inflated);
    inbox.read(text, {});
    return inbox;
}

bool areResults(const QStringList& paths) {
    Inbox unused(inflated);
    int looksLeft = 8;
    bool isFound = false;
    ResultWalk(unused, [&](const QByteArray& bytes, const std::string& where) {
        isFound = Inbox::isMeantBy(where, bytes.toStdString());
        return !isFound && --looksLeft > 0;
    }).walk(paths);
    return isFound;
}

bool isPastedResult(const std::string& text) {
    useQtForLists();
    return Inbox::isMeantBy({}, text);
}

} // namespace cardmatch
