#pragma once

#include "storage_notice.h"

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>

#include <memory>
#include <optional>

class QFile;

namespace cardmatch {

/// The version that this release writes. Each format counts its own.
[[nodiscard]] int formatVersion(Stored content);

/// Where files are stored. No folder need exist.
struct Folders {
    QString config;
    QString data;
    QStringList refuges; ///< For games that cannot be written to `data`, the best first.

    /// card-match/ in the user's XDG folders.
    [[nodiscard]] static Folders standard();
    [[nodiscard]] static Folders under(const QString& root);
};

/// When a file with a damaged or newer object is kept aside and replaced by its sound objects.
enum class Repair {
    Later,      ///< Reading neither waits nor writes.
    IfPossible, ///< For readers, who get the sound objects either way.
    OrThrow     ///< For writers, who must not overwrite what is not kept.
};

/// A folder of versioned JSON files that several processes share. Readers need no lock, because a
/// file is only ever replaced whole. An object is for one thread at a time, and every method may
/// throw StorageError.
class StoreFolder {
public:
    using Lock = std::shared_ptr<const QFile>;

    StoreFolder(QString path, Notify notify);

    [[nodiscard]] QString pathOf(const QString& name) const { return path_ + '/' + name; }

    /// Keeps other writers out while the result lives. It may be nested.
    [[nodiscard]] Lock lock();

    /// What `decode` makes of each object in a file; it returns nothing for a damaged one.
    template <typename Value, typename Decode>
    [[nodiscard]] std::vector<Value> read(const QString& name, Stored content, Repair when,
                                          Decode decode) {
        std::vector<Value> values;
        const Accept accept = [&](const QJsonObject& object) {
            std::optional<Value> value = decode(object);
            if (value) {
                values.push_back(std::move(*value));
            }
            return value.has_value();
        };
        if (const auto flaw = examine(name, content, accept).flaw) {
            const auto isSound = [&](const QJsonObject& object) {
                return decode(object).has_value();
            };
            if (when == Repair::OrThrow) {
                repair(name, content, isSound);
            } else if (when == Repair::IfPossible) {
                tryRepair(name, content, *flaw, isSound);
            } else {
                putOffARepair_ = true;
            }
        }
        return values;
    }

    /// Whether a file was flawed when it was read with Repair::Later.
    [[nodiscard]] bool putOffARepair() const { return putOffARepair_; }

    [[nodiscard]] bool holdsNewer(const QString& name, Stored content) const;

    /// With no objects the file is removed. The caller holds the lock from before it read the file.
    void write(const QString& name, Stored content, const std::vector<QJsonObject>& objects) const;

private:
    using Accept = std::function<bool(const QJsonObject&)>;

    struct Findings {
        QByteArray whole;
        QByteArray soundPart;
        std::optional<StorageNotice::Kind> flaw;
    };

    [[nodiscard]] Findings examine(const QString& name, Stored content, const Accept& accept) const;
    void repair(const QString& name, Stored content, const Accept& accept);
    void tryRepair(const QString& name, Stored content, StorageNotice::Kind flaw,
                   const Accept& accept);
    void replace(const QString& name, const QByteArray& bytes) const;

    QString path_;
    Notify notify_;
    std::weak_ptr<const QFile> lock_;
    bool putOffARepair_ = false;
};

} // namespace cardmatch
