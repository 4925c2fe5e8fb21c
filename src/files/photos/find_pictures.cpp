#include "find_pictures.h"

#include "decoder.h"
#include "prepare_sound.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>
#include <set>

namespace cardmatch {
namespace {

constexpr int mostOtherFiles = 50'000;

/// A name after its key, by which "cat.jpg", "cat 2.jpg" and "Cat 10.jpg" come in this order.
/// Unlike QCollator it does not depend on the locale or on ICU.
using NaturalName = std::pair<QString, QString>;

NaturalName naturalName(const QString& name) {
    static const QRegularExpression number("([0-9]+)");
    static const QRegularExpression sameWidth("0*([0-9]{64})(?![0-9])");
    QString key = name.toCaseFolded().normalized(QString::NormalizationForm_D).replace('.', '\1');
    return {key.replace(number, QString(64, '0') + "\\1").replace(sameWidth, "\\1"), name};
}

bool isHiddenOrSystem(const QString& name) {
    static const QStringList systemNames{"thumbs.db",  "ehthumbs.db", "desktop.ini",
                                         "picasa.ini", "icon\r",      "@eadir",
                                         "@recycle",   "#recycle",    "$recycle.bin",
                                         "__macosx",   "lost+found",  "system volume information"};
    return name.startsWith('.') || systemNames.contains(name.toLower());
}

struct PictureSearch {
    const Cancelled& cancelled;
    QString choice; ///< The name of the chosen file or folder that is being looked through.
    std::set<QString> visited;
    FoundPictures found;

    /// `where` leads to it from the chosen folder, and is empty for the choice itself.
    void add(const QFileInfo& entry, const QString& where) {
        if (entry.isDir()) {
            addFolder(entry, where.isEmpty() ? where : where + '/');
        } else if (entry.isFile() && hasSoundSuffix(entry.fileName())) {
            found.sounds.append(entry.filePath());
        } else if (const QString why = whyNoPicture(entry.filePath()); !why.isEmpty()) {
            found.skipped.emplace_back(where.isEmpty() ? choice : where, why);
        } else {
            found.files.append(entry.filePath());
        }
        if (found.files.size() > mostPictures) {
            throw FileError(UnusableFile::tr("%1 goes past the limit of %2 pictures. Choose fewer.")
                                .arg(choice, QLocale().toString(mostPictures)));
        }
        if (std::ssize(found.skipped) + found.sounds.size() > mostOtherFiles) {
            throw FileError(
                UnusableFile::tr("%1 holds more than %2 files that are not pictures. Choose a "
                                 "smaller folder.")
                    .arg(choice, QLocale().toString(mostOtherFiles)));
        }
    }

    // Not QDir, which passes over unreadable folders and names that are not UTF-8 in silence.
    void addFolder(const QFileInfo& folder, const QString& prefix) {
        if (!visited.insert(folder.canonicalFilePath()).second) {
            return;
        }
        std::set<NaturalName> names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder.filePath().toStdString(), error);
             !error && entry != end(entry); entry.increment(error)) {
            const std::string bytes = entry->path().filename();
            if (const QString name = QString::fromStdString(bytes); name.toStdString() == bytes) {
                names.insert(naturalName(name));
            } else if (!isHiddenOrSystem(name)) {
                found.skipped.emplace_back(
                    prefix + name, UnusableFile::tr("its name is not valid text; rename it"));
            }
        }
        if (error) {
            found.skipped.emplace_back(prefix.isEmpty() ? choice : prefix,
                                       UnusableFile::unreadable());
        }
        for (const auto& [key, name] : names) {
            if (!cancelled && !isHiddenOrSystem(name)) {
                add(QFileInfo(QDir(folder.filePath()), name), prefix + name);
            }
        }
    }
};

} // namespace

FoundPictures findPictures(const QStringList& filesAndFolders, const Cancelled& cancelled) {
    std::set<NaturalName> paths;
    for (const QString& path : filesAndFolders) {
        paths.insert(naturalName(QDir::cleanPath(QFileInfo(path).absoluteFilePath())));
    }
    PictureSearch search{cancelled};
    for (const auto& [key, path] : paths) {
        const QFileInfo choice(path);
        search.choice = choice.fileName();
        if (!cancelled && !path.isEmpty() && (choice.isDir() || !isHiddenOrSystem(search.choice))) {
            search.add(choice, {});
        }
    }
    return search.found;
}

} // namespace cardmatch
