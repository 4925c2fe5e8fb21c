#pragma once

#include "store_folder.h"

namespace cardmatch {

/// What the stores of games and of rounds share. Errors are told to `notify`, never thrown, and
/// what could not be written is held until it can: in the first fallback folder that takes it, or
/// else in memory. An object is for one thread at a time; a copy may read on another.
template <typename Value>
class PatientStore {
public:
    virtual ~PatientStore() = default;

    /// In place of its earlier state.
    void save(const Value& value) {
        form_.merge(unsaved_, {value});
        flush();
    }

    /// Tries again to write what is held.
    void flush() {
        const auto fail = [this](const StorageNotice& cause) {
            const QString fallback = saveToFallback();
            const bool isAllStored = unsaved_.empty() && fallback.isEmpty();
            notify_({StorageNotice::Kind::Unwritable, cause.path, cause.reason,
                     isAllStored ? Stored::FinishedGames : form_.content, fallback});
        };
        if (holdsUnsaved() || isFailing_ || hasFallbackWork()) {
            isFailing_ = !attempt(fail, [this] { writeHeld(); });
        }
    }

    /// Whether something is in memory alone.
    [[nodiscard]] bool holdsUnsaved() const { return !unsaved_.empty(); }

    /// Whether the last try to write failed.
    [[nodiscard]] bool isFailing() const { return isFailing_; }

    [[nodiscard]] bool hasFallbackWork() const {
        return std::ranges::any_of(fallbacks_, &FallbackFolder::holdsAny);
    }

protected:
    using Values = std::vector<Value>;

    struct Form {
        Stored content;
        Parsed<Value> (*parse)(std::string_view);
        std::string (*text)(const Value&);
        void (*merge)(Values& values, const Values& later);
    };

    PatientStore(Form form, const QString& path, const Notify& notify, const QStringList& fallbacks)
        : form_(form), notify_(notify), folder_(path, notify) {
        for (const QString& root : fallbacks) {
            fallbacks_.emplace_back(root, path, notify);
        }
    }

    /// Runs under the folder's lock, and may throw. It calls `stored` once the values are on disk.
    virtual void write(const Values& values, const std::function<void()>& stored) = 0;

    [[nodiscard]] StoreFolder& folder() { return folder_; }
    [[nodiscard]] const StoreFolder& folder() const { return folder_; }

    [[nodiscard]] Values read(StoreFolder& from, const QString& name, Repair when) const {
        return from.read<Value>(name, form_.content, when, form_.parse);
    }

    /// Merges values into a file, and returns all that it has now.
    Values addTo(StoreFolder& folder, const QString& name, const Values& later) const {
        const StoreFolder::Lock lock = folder.lock();
        Values values = read(folder, name, Repair::OrThrow);
        form_.merge(values, later);
        folder.writeLines(name, values, form_.text);
        return values;
    }

    [[nodiscard]] Values withHeld(Values values, Repair when) {
        for (FallbackFolder& fallback : fallbacks_) {
            if (fallback.holdsAny()) {
                form_.merge(values, read(fallback, FallbackFolder::fileName, when));
            }
        }
        form_.merge(values, unsaved_);
        return values;
    }

private:
    void writeHeld() {
        const StoreFolder::Lock lock = folder_.lock();
        Values values;
        std::map<StoreFolder*, StoreFolder::Lock> emptied;
        for (FallbackFolder& fallback : fallbacks_) {
            if (fallback.holdsAny()) {
                // An error in a fallback folder must not stop a save.
                attempt(passOver, [&] {
                    const StoreFolder::Lock held = fallback.lock();
                    form_.merge(values, read(fallback, FallbackFolder::fileName, Repair::OrThrow));
                    emptied[&fallback] = held;
                });
            }
        }
        form_.merge(values, unsaved_);
        write(values, [&] {
            unsaved_.clear();
            for (const auto& [fallback, held] : emptied) {
                fallback->write(FallbackFolder::fileName, {});
            }
        });
    }

    /// The fallback folder that took what was in memory, or nothing.
    [[nodiscard]] QString saveToFallback() {
        for (FallbackFolder& fallback : fallbacks_) {
            if (holdsUnsaved() && fallback.prepare() &&
                attempt(passOver, [&] { addTo(fallback, FallbackFolder::fileName, unsaved_); })) {
                unsaved_.clear();
            }
            if (!holdsUnsaved() && fallback.holdsAny()) {
                return fallback.root();
            }
        }
        return {};
    }

    Form form_;
    Notify notify_;
    StoreFolder folder_;
    std::vector<FallbackFolder> fallbacks_;
    Values unsaved_;
    bool isFailing_ = false;
};

} // namespace cardmatch
