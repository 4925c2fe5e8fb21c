#include "word_list.h"

#include "formats.h"

#include <QFile>

namespace cardmatch {
namespace {

WordList listOf(ListOutcome outcome, MediaReader readMedia = {}) {
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) {
        const QString message = QString::fromStdString(ListWords::refusal(*refusal));
        if (refusal->isFaultOfOption()) {
            throw ListOptionError(message);
        }
        throw FileError(message);
    }
    return {std::get<Reading>(std::move(outcome)), std::move(readMedia)};
}

// An archive may be large with media that are never unpacked.
WordList readZippedList(const QString& path, ListJob job) {
    const auto zip = std::make_shared<ZipReader>(path);
    MediaReader readMedia = [zip](const QString& name) {
        return zip->contains(name) ? zip->read(name, limits::unpackedBytes.most) : QByteArray();
    };
    if (std::optional<Sheet> notes = readAnkiPackage(*zip, readMedia, job)) {
        return listOf(pairUp(std::move(*notes)), readMedia);
    }
    Archive archive{.read = [&](const std::string& name, std::size_t limit) {
        return zip->read(QString::fromStdString(name), static_cast<qsizetype>(limit)).toStdString();
    }};
    std::ranges::transform(zip->names(), std::back_inserter(archive.names), &QString::toStdString);
    return listOf(readListArchive(archive, std::move(job)), readMedia);
}

} // namespace

WordList readWordList(const QString& path, const ListOptions& options) {
    useQtForLists();
    const QFileInfo info(path);
    const QString name = info.fileName().isEmpty() ? path : info.fileName();
    const ListJob job = listJob(name.toStdString(), options);
    if (info.isDir()) {
        throw FileError(
            QCoreApplication::translate("WordList", "%1 is a folder, not a word list.").arg(name));
    }
    QFile file(path);
    const bool isOpen = !isSpecialFile(path) && file.open(QIODevice::ReadOnly);
    if (isOpen && file.peek(4) == "PK\3\4") {
        return readZippedList(path, job);
    }
    const QByteArray bytes =
        isOpen ? file.read(std::min<qint64>(file.size(), limits::bytes.most) + 1) : QByteArray();
    if (!isOpen || file.error() != QFile::NoError) {
        throw FileError(
            QCoreApplication::translate("WordList", "%1 cannot be read: %2.")
                .arg(name, isSpecialFile(path) ? specialFileReason() : file.errorString()));
    }
    return listOf(readListFile(bytes.toStdString(), job));
}

WordList readWordList(const PastedText& pasted, const ListOptions& options) {
    useQtForLists();
    return listOf(readPastedList(pasted, options));
}

} // namespace cardmatch
