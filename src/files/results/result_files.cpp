#include "result_files.h"

#include "saved_learning.h"
#include "sides.h"
#include "word_list.h"

#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>

#define ZLIB_CONST
#include "history_csv.h"

#include <zlib.h>

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

constexpr qsizetype longestLabel = 100; // Of a pupil's name, and of a heading.

/// Either marker, even if it was wrapped and quoted in its middle. The closing one captures "/".
const QRegularExpression& resultMarker() {
    static const QRegularExpression marker = [] {
        const QStringList letters = QString("card-match-result]").split("", Qt::SkipEmptyParts);
        return QRegularExpression((QStringList{R"(\[)", "(/?)"} + letters).join(R"([\s>\\=]*+)"));
    }();
    return marker;
}

// A result is ASCII, which UTF-16 that does not say what it is only pads with zeros.
QString decodedMessage(const QByteArray& bytes) {
    const auto decoded = decodeText({bytes.begin(), bytes.end()});
    return QString::fromStdString(decoded.value_or(DecodedText()).text).remove(u'\0');
}

/// The last line that says anything.
QString headingIn(QStringView before) {
    static const QRegularExpression lastLine(R"(([^\s>][^\r\n]*+)[\s>]*+$)");
    return lastLine.match(before.right(2 * longestLabel).toString())
        .captured(1)
        .simplified()
        .right(longestLabel);
}

/// What lies between two markers, or beside one that stands alone.
struct MarkedBlock {
    QString heading;
    std::optional<QString> base64; ///< Nothing if a marker is missing.
};

std::vector<MarkedBlock> markedBlocksIn(const QString& text) {
    std::vector<MarkedBlock> blocks;
    bool isOpen = false;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& marker : resultMarker().globalMatch(text)) {
        const auto before = QStringView(text).sliced(start, marker.capturedStart() - start);
        const bool opens = marker.capturedLength(1) == 0;
        if (opens) {
            blocks.push_back({headingIn(before)});
        } else if (isOpen) {
            blocks.back().base64 = before.toString();
        } else {
            blocks.emplace_back();
        }
        isOpen = opens;
        start = marker.capturedEnd();
    }
    return blocks;
}

/// With zlib's last status. It stops a little past `limit`.
std::pair<std::string, int> inflated(const QByteArray& packed, qsizetype limit) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit(&stream);
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    std::string bytes;
    std::array<Bytef, 16'384> chunk{};
    while (status == Z_OK && std::ssize(bytes) <= limit) {
        stream.next_out = chunk.data();
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(chunk.data(), stream.next_out);
    }
    return {std::move(bytes), status};
}

/// In order, without hidden files, and without following links to folders.
QStringList filesUnder(const QString& folder, qsizetype most) {
    QStringList files;
    QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext() && files.size() < most) {
        files.append(entries.next());
    }
    files.sort();
    return files;
}

} // namespace

bool ResultFiles::areAmong(const QStringList& paths) {
    constexpr qsizetype mostListed = 200;
    constexpr qsizetype mostOpened = 8;
    constexpr qsizetype startBytes = 65'536;
    QStringList files;
    for (const QString& path : paths) {
        files += QFileInfo(path).isDir() ? filesUnder(path, mostListed - files.size())
                                         : QStringList{path};
    }
    const auto isNamedSo = [](const QString& path) {
        return path.endsWith(".cmresult", Qt::CaseInsensitive);
    };
    const auto startsSo = [](const QString& path) {
        QFile file(path);
        return openPlainFile(file) && areIn(decodedMessage(file.read(startBytes)));
    };
    return std::ranges::any_of(files, isNamedSo) ||
           std::ranges::any_of(files.mid(0, mostOpened), startsSo);
}

bool ResultFiles::areIn(const QString& text) {
    return text.contains(resultMarker());
}

void ResultFiles::read(const QStringList& paths, const Cancelled& cancelled) {
    for (const QString& path : paths) {
        const QFileInfo given(QDir::cleanPath(path));
        const QStringList files =
            given.isDir() ? filesUnder(path, mostFiles + 1) : QStringList{path};
        if (files.isEmpty()) {
            skipped_.push_back({given.fileName(), tr("The folder is empty.")});
        } else if (files.size() > mostFiles) {
            skipped_.push_back(
                {given.fileName(), tr("The folder has more than %L1 files.").arg(mostFiles)});
        } else {
            for (qsizetype index = 0; index < files.size() && !cancelled; ++index) {
                const QString file = QFileInfo(files[index]).absoluteFilePath();
                readFile(file, given.absoluteDir().relativeFilePath(file));
            }
        }
    }
}

void ResultFiles::readPasted(const QString& text) {
    const QString where = tr("Pasted text");
    if (text.size() > mostBytes) {
        skipAsLarge(where);
    } else {
        readText(text, where);
    }
}

void ResultFiles::readFile(const QString& path, const QString& where) {
    QFile file(path);
    if (isSpecialFile(path) || !file.open(QIODevice::ReadOnly)) {
        const QString reason = isSpecialFile(path) ? specialFileReason() : file.errorString();
        skipped_.push_back({where, tr("It could not be read (%1).").arg(reason)});
    } else if (file.size() > mostBytes) {
        skipAsLarge(where);
    } else {
        readText(decodedMessage(file.read(file.size())), where);
    }
}

void ResultFiles::readText(const QString& text, const QString& where) {
    const std::vector<MarkedBlock> blocks = markedBlocksIn(text);
    if (blocks.empty()) {
        skipped_.push_back({where, tr("It holds no Card Match result.")});
    }
    qsizetype unpacked = 0;
    qsizetype count = 0;
    for (const auto& [heading, base64] : blocks) {
        if (unpacked > mostUnpackedBytes || ++count > mostResults) {
            skipped_.push_back({where, tr("It holds too much, so only its start was read.")});
            return;
        }
        const bool needsHeading = blocks.size() > 1 && !heading.isEmpty();
        const QString place = needsHeading ? QString("%1 (%2)").arg(where, heading) : where;
        if (base64) {
            unpacked += readPacked(*base64, place);
        } else {
            skipAsCut(place);
        }
    }
}

qsizetype ResultFiles::readPacked(QString base64, const QString& where) {
    // What HTML and quoted-printable mail add. Base64 itself passes over spaces and quote marks.
    static const QRegularExpression markup(R"(<[^<>]*+>|&\w++;|=[0-9A-F]{2})");
    const auto [json, status] =
        inflated(QByteArray::fromBase64(base64.remove(markup).toLatin1()), mostBytes);
    if (std::ssize(json) > mostBytes) {
        skipAsLarge(where);
    } else if (status == Z_BUF_ERROR) {
        skipAsCut(where);
    } else if (status != Z_STREAM_END) {
        skipped_.push_back({where, tr("It was damaged on its way. Ask for it again.")});
    } else if (Parsed<Result> parsed = parseResult(json, plainText); parsed.value) {
        Result& result = results_.emplace_back(std::move(*parsed.value));
        result.name =
            QString::fromStdString(result.name).simplified().left(longestLabel).toStdString();
        places_.push_back(where);
    } else if (parsed.isNewer) {
        skipped_.push_back({where, tr("It needs a newer version of Card Match.")});
    } else {
        skipped_.push_back({where, tr("It was altered: no page could have written it.")});
    }
    return std::ssize(json);
}

void ResultFiles::skipAsCut(const QString& where) {
    skipped_.push_back({where, tr("It is cut short. Ask for it again.")});
}

void ResultFiles::skipAsLarge(const QString& where) {
    const QString most = QLocale().formattedDataSize(mostBytes, 0, QLocale::DataSizeSIFormat);
    skipped_.push_back({where, tr("It is too large: the limit is %1.").arg(most)});
}

ClassReport ClassReport::of(const ResultFiles& files) {
    ClassReport report{ClassTable::of(files.results(), plainText), files.skipped()};
    for (const auto& [index, cause, name] : report.table.leftOut) {
        const QString reason = cause == LeftOut::Cause::OtherDeck
                                   ? tr("It is of another deck, “%1”.")
                                   : tr("Its rounds were already handed in by %1.");
        report.skipped.push_back({files.whereIs(index), reason.arg(QString::fromStdString(name))});
    }
    return report;
}

QByteArray ClassReport::csv(LocalDay today) const {
    QStringList headings{"first", "second", "missed by", "right", "wrong"};
    for (const Pupil& pupil : table.pupils) {
        const QString name = QString::fromStdString(pupil.name);
        headings << name + " right" << name + " wrong" << name + " state";
    }
    // Without a byte order mark, Excel does not take it for UTF-8.
    QByteArray csv = QByteArray("\xEF\xBB\xBF").append(csvLine(headings));
    for (const ClassWord& word : table.words) {
        QStringList cells{QString::fromStdString(word.pair.first.name()),
                          QString::fromStdString(word.pair.second.name()),
                          QString::number(word.missedBy), QString::number(word.right),
                          QString::number(word.wrong)};
        for (const Pupil& pupil : table.pupils) {
            const WordProgress& own = pupil.progress.of(word.identity);
            cells << QString::number(own.right) << QString::number(own.wrong)
                  << stateKey(own.stateOn(today));
        }
        csv.append(csvLine(cells));
    }
    return csv;
}

QString stateKey(WordState state) {
    constexpr std::array keys{"new", "seen", "missed", "due", "known"};
    return keys.at(static_cast<std::size_t>(state));
}

} // namespace cardmatch
