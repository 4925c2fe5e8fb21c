#include "list_import.h"

#include "list_sources.h"

#include <algorithm>
#include <unordered_map>

namespace cardmatch {
namespace {

/// What a list asks for on one side.
struct WantedSide {
    QString text;
    SideFiles files;
    QString soundBesidePicture; ///< It stands in if the list names no sound.

    [[nodiscard]] static WantedSide of(const QString& cell, SideFiles files, bool mayNameFile) {
        const SideFiles named = mayNameFile ? fileNamedBy(cell) : SideFiles();
        files = {files.picture.isEmpty() ? named.picture : files.picture,
                 files.sound.isEmpty() ? named.sound : files.sound};
        return {cell == files.picture || cell == files.sound ? QString() : cell, files};
    }

    [[nodiscard]] const QString& sound() const {
        return files.sound.isEmpty() ? soundBesidePicture : files.sound;
    }
    [[nodiscard]] bool needsPicture() const { return text.isEmpty() && !files.picture.isEmpty(); }
};

class ListImport {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ListPictures)

public:
    ListImport(Draft& draft, const QString& folder, MediaReader readMedia)
        : draft_(draft), hasFolder_(!folder.isEmpty()),
          sources_(folder, std::move(readMedia), draft.staging) {}

    void read(const std::vector<WordRow>& rows, const PictureProgress& progress,
              const Cancelled& cancelled) {
        for (auto row = rows.begin(); row != rows.end() && !cancelled; ++row) {
            want(row->first, row->firstFiles);
            want(row->second, row->secondFiles);
        }
        prepareFiles(progress, cancelled);
        for (std::size_t index = 0; index < rows.size() && !cancelled; ++index) {
            addPair(sides_[2 * index], sides_[2 * index + 1], rows[index].where);
        }
        if (!lost_.empty()) {
            draft_.doubts.append(lostFilesDoubt(lost_));
        }
    }

private:
    void want(const QString& cell, const SideFiles& files) {
        WantedSide& side = sides_.emplace_back(WantedSide::of(cell, files, hasFolder_));
        if (side.files.sound.isEmpty() && !side.files.picture.isEmpty()) {
            side.soundBesidePicture = sources_.soundBeside(side.files.picture);
        }
    }

    /// Gives the paths of the pictures that exist, and their names in the list. Those that sides
    /// cannot do without come first, in case there is no room for all.
    std::pair<QStringList, QStringList> findPictures(const Cancelled& cancelled) {
        QStringList paths;
        QStringList names;
        for (const bool isNeeded : {true, false}) {
            for (const WantedSide& side : sides_) {
                const QString& name = side.files.picture;
                if (cancelled || name.isEmpty() || side.needsPicture() != isNeeded ||
                    pictures_.contains(name)) {
                    continue;
                }
                const ListSources::Found found = sources_.findMedia(name, isNeeded);
                pictures_[name].problem = found.problem;
                if (found.problem.isEmpty()) {
                    paths.append(found.path);
                    names.append(name);
                }
            }
        }
        return {paths, names};
    }

    void prepareFiles(const PictureProgress& progress, const Cancelled& cancelled) {
        QStringList sounds;
        for (const WantedSide& side : sides_) {
            if (!side.sound().isEmpty()) {
                sounds.append(side.sound());
            }
        }
        sounds.removeDuplicates();
        const auto [paths, names] = findPictures(cancelled);
        if (!paths.isEmpty()) {
            const auto prepared = preparePictures(
                paths, draft_.staging.make(), progressBefore(sounds.size(), progress), cancelled);
            for (qsizetype index = 0; index < std::ssize(prepared); ++index) {
                pictures_[names[index]] = ImportedFile::of(prepared[index]);
            }
        }
        for (qsizetype index = 0; index < sounds.size() && !cancelled; ++index) {
            sounds_.insert(sounds[index], sources_.prepareSound(sounds[index]));
            if (progress) {
                progress(static_cast<int>(paths.size() + index + 1),
                         static_cast<int>(paths.size() + sounds.size()));
            }
        }
    }

    /// Nothing if what the side shows is lacking. The first of `problems` then says why.
    std::optional<DraftSide> sideOf(const WantedSide& side, const WantedSide& partner,
                                    QStringList& problems) const {
        const ImportedFile picture = pictures_.value(side.files.picture);
        ImportedFile sound = sounds_.value(side.sound());
        // In "dog.jpg, dog.mp3" the player is to find the sound of the picture.
        if (side.files.sound.isEmpty() && !sound.prepared.empty() &&
            sound.prepared == sounds_.value(partner.files.sound).prepared) {
            sound = {};
        }
        if (!picture.problem.isEmpty()) {
            problems.append(tr("%1: %2").arg(side.files.picture, picture.problem));
        }
        if (!sound.problem.isEmpty()) {
            problems.append(tr("%1: %2").arg(side.sound(), sound.problem));
        }
        if (side.needsPicture() && !picture.problem.isEmpty()) {
            return std::nullopt;
        }
        return DraftSide::of(side.text, picture, sound);
    }

    void addPair(const WantedSide& one, const WantedSide& other, const QString& where) {
        QStringList firstProblems;
        QStringList secondProblems;
        std::optional<DraftSide> first = sideOf(one, other, firstProblems);
        std::optional<DraftSide> second = sideOf(other, one, secondProblems);
        if (!first || !second) {
            draft_.skipped.push_back({where, (first ? secondProblems : firstProblems).value(0)});
            return;
        }
        DraftPair drafted = draftPairOf(std::move(*first), std::move(*second), where);
        if (const auto [seen, isNew] = firstSeen_.try_emplace(identityOf(drafted.pair), where);
            !isNew) {
            draft_.skipped.push_back({where, Draft::tr("the same pair as %1").arg(seen->second)});
            return;
        }
        draft_.pairs.push_back(std::move(drafted));
        for (const QString& problem : firstProblems + secondProblems) {
            lost_.push_back({where, problem});
        }
    }

    Draft& draft_;
    bool hasFolder_;
    ListSources sources_;
    std::vector<WantedSide> sides_;         ///< Two for each row.
    QHash<QString, ImportedFile> pictures_; ///< By their names in the list.
    QHash<QString, ImportedFile> sounds_;
    std::unordered_map<std::string, QString> firstSeen_;
    std::vector<Skipped> lost_;
};

bool rowNamesFile(const WordRow& row) {
    const auto namesFile = [](const QString& cell, const SideFiles& files) {
        return files == SideFiles() && fileNamedBy(cell) != SideFiles();
    };
    return namesFile(row.first, row.firstFiles) || namesFile(row.second, row.secondFiles);
}

} // namespace

Draft draftOfList(WordList list, const QString& folder, const Staging& staging,
                  const PictureProgress& progress, const Cancelled& cancelled) {
    Draft draft{.kind = Draft::Kind::WordList,
                .title = std::move(list.title),
                .skipped = std::move(list.skipped),
                .doubts = std::move(list.doubts),
                .used = std::move(list.used),
                .columnNames = std::move(list.columnNames),
                .encodingSample = std::move(list.encodingSample),
                .columnStarts = std::move(list.columnStarts),
                .sheetNames = std::move(list.sheetNames),
                .staging = staging};
    if (folder.isEmpty() && std::ranges::any_of(list.rows, rowNamesFile)) {
        draft.doubts.append(Draft::tr("Some cells look like the names of pictures or sounds, and "
                                      "are taken as text. To use the files, save the list beside "
                                      "them and open it."));
    }
    ListImport(draft, folder, std::move(list.readMedia)).read(list.rows, progress, cancelled);
    return draft;
}

} // namespace cardmatch
