#pragma once

#include "person.h"
#include "storage_notice.h"
#include "stored_form.h"

namespace cardmatch {

/// Where files are stored. No folder need exist.
struct Folders {
    QString config;
    QString data;
    QStringList fallbacks; ///< For games that cannot be written to `data`, the best first.

    /// card-match/ in the user's XDG folders.
    [[nodiscard]] static Folders standard();
    [[nodiscard]] static Folders under(const QString& root);

    /// Where all that is one person's own goes.
    [[nodiscard]] Folders of(const Person& person) const;
};

/// When a file with a damaged or newer object is kept aside and replaced by its sound objects.
enum class Repair {
    Later,      ///< Reading neither waits nor writes.
    IfPossible, ///< For readers, who get the sound objects either way.
    OrThrow     ///< For writers, who must not overwrite what is not kept. Newer history stays.
};

/// A folder of versioned JSON files that several processes share. Readers need no lock, because a
/// file is only ever replaced whole. An object is for one thread at a time. Call lock(), write()
/// and read() with Repair::OrThrow within attempt(). Other reading tells `notify` of its errors.
class StoreFolder {
public:
    using Lock = std::shared_ptr<const QFile>;
    using Flaw = std::optional<StorageNotice::Kind>;

    StoreFolder(QString path, Notify notify);

    [[nodiscard]] QString pathOf(const QString& name) const { return path_ + '/' + name; }

    /// Keeps other writers out while the result lives. It may be nested.
    [[nodiscard]] Lock lock();

    /// What `parse` makes of the text of each sound object in a file.
    template <typename Value, typename Parse>
    [[nodiscard]] std::vector<Value> read(const QString& name, Stored content, Repair when,
                                          Parse parse) {
        std::vector<Value> values;
        readAndRepair(name, content, when, [&](std::string_view text, bool isWanted) -> Flaw {
            Parsed<Value> parsed = parse(text);
            if (!parsed.value) {
                return parsed.isNewer ? StorageNotice::Kind::Newer : StorageNotice::Kind::Damaged;
            }
            if (isWanted) {
                values.push_back(std::move(*parsed.value));
            }
            return std::nullopt;
        });
        return values;
    }

    /// The same for a file of one object.
    template <typename Value>
    std::optional<Value> readOne(const QString& name, Stored content, Repair when, auto parse) {
        std::vector<Value> values = read<Value>(name, content, when, parse);
        return values.empty() ? std::nullopt : std::optional(std::move(values.front()));
    }

    /// What is still wrong with the last file to be read: it is Unreadable, Damaged or Newer.
    [[nodiscard]] Flaw lastFlaw() const { return lastFlaw_; }
    [[nodiscard]] bool hasPendingRepair() const {
        return lastFlaw_ && lastFlaw_ != StorageNotice::Kind::Unreadable;
    }

    /// With no bytes the file is removed. The caller holds the lock from before it read the file.
    void write(const QString& name, const QByteArray& bytes) const;

    /// The same for a line with the `textOf` each value.
    template <typename Values, typename TextOf>
    void writeLines(const QString& name, const Values& values, TextOf textOf) const {
        QByteArray lines;
        for (const auto& value : values) {
            lines.append(textOf(value)).append('\n');
        }
        write(name, lines);
    }

private:
    using Judge = std::function<Flaw(std::string_view text, bool isWanted)>;

    struct Findings {
        QByteArray whole;
        QByteArray soundPart;
        Flaw flaw;
    };

    [[nodiscard]] Findings examine(const QString& name, Stored content, const Judge& judge,
                                   bool isWanted) const;
    void repair(const QString& name, Stored content, const Judge& judge);
    void readAndRepair(const QString& name, Stored content, Repair when, const Judge& judge);

    QString path_;
    Notify notify_;
    std::weak_ptr<const QFile> lock_;
    Flaw lastFlaw_;
};

/// A second place for the games or rounds of one data folder. It may lie where other users can
/// write, so it is used only while it is this user's alone.
class FallbackFolder : public StoreFolder {
public:
    static constexpr auto fileName = "held.jsonl";

    FallbackFolder(const QString& root, const QString& dataFolder, Notify notify);

    [[nodiscard]] const QString& root() const { return root_; }
    [[nodiscard]] bool holdsAny() const { return isPrivate() && QFile::exists(pathOf(fileName)); }

    /// Makes the root if it is missing, and says whether it can be used.
    [[nodiscard]] bool prepare() const;

private:
    [[nodiscard]] bool isPrivate() const;

    QString root_;
};

} // namespace cardmatch
