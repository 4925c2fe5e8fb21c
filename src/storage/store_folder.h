#pragma once

#include "storage_notice.h"

#include <QByteArray>
#include <QJsonObject>

#include <memory>
#include <optional>

class QFile;

namespace cardmatch {

/// The version of every format that this release writes.
inline constexpr int formatVersion = 1;

/// Where files are stored. Neither folder need exist.
struct Folders {
    QString config;
    QString data;

    /// card-match/ in the user's XDG folders.
    [[nodiscard]] static Folders standard();
    [[nodiscard]] static Folders under(const QString& root);
};

/// Replaces a file in one step, or throws StorageError and leaves it alone.
void writeWhole(const QString& path, const QByteArray& content);

/// A folder of versioned JSON files that several processes share. Readers need no lock, because a
/// file is only ever replaced whole. An object is for one thread at a time, and every method may
/// throw StorageError.
class StoreFolder {
public:
    enum class Layout { OneObject, ObjectPerLine };
    using Lock = std::shared_ptr<const QFile>;

    StoreFolder(QString path, Notify notify);

    [[nodiscard]] QString pathOf(const QString& name) const { return path_ + '/' + name; }

    /// Keeps other writers out while the result lives. It may be nested.
    [[nodiscard]] Lock lock();

    /// What `decode` makes of each object in a file; it returns nothing for a damaged one. A file
    /// with a damaged or newer object is kept aside, and only its sound objects stay in place.
    template <typename Value, typename Decode>
    [[nodiscard]] std::vector<Value> read(const QString& name, Layout layout, Decode decode) {
        std::vector<Value> values;
        const Accept accept = [&](const QJsonObject& object) {
            std::optional<Value> value = decode(object);
            if (value) {
                values.push_back(std::move(*value));
            }
            return value.has_value();
        };
        if (examine(name, layout, accept).flaw) {
            // Another window may have repaired it since.
            const Lock held = lock();
            values.clear();
            repair(name, examine(name, layout, accept));
        }
        return values;
    }

    /// With no objects the file is removed. The caller holds the lock from before it read the file.
    void write(const QString& name, Layout layout, const std::vector<QJsonObject>& objects) const;

private:
    using Accept = std::function<bool(const QJsonObject&)>;

    struct Findings {
        QByteArray content;
        QByteArray soundPart;
        std::optional<StorageNotice::Kind> flaw;
    };

    [[nodiscard]] Findings examine(const QString& name, Layout layout, const Accept& accept) const;
    void repair(const QString& name, const Findings& findings) const;
    void replace(const QString& name, const QByteArray& content) const;

    QString path_;
    Notify notify_;
    std::weak_ptr<const QFile> lock_;
};

} // namespace cardmatch
