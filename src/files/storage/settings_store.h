#pragma once

#include "preferences.h"
#include "store_folder.h"

#include <QJsonObject>
#include <QSize>

namespace cardmatch {

struct Settings {
    Preferences preferences;
    QSize windowSize{0, 0}; ///< When not maximized. Empty until the player has changed it.
    bool maximized = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings on disk. Trouble is told to `notify`, never thrown. For one thread at a time.
class SettingsStore {
public:
    SettingsStore(const QString& folder, Notify notify);

    [[nodiscard]] Settings load(Repair repair = Repair::IfPossible);

    /// Stores only what differs, so neither a command-line override nor another window's stale
    /// value reaches the file.
    void change(const Settings& now, const Settings& before);

    /// Stores every preference's default, whatever was in force.
    void restorePreferences();

    /// Tries again to write the changes that could not be written.
    void flush();

    /// Whether the last try to write failed.
    [[nodiscard]] bool isFailing() const { return !unsaved_.isEmpty(); }

    [[nodiscard]] bool hasPendingRepair() const { return folder_.hasPendingRepair(); }

private:
    [[nodiscard]] QJsonObject read(Repair repair);

    Notify notify_;
    StoreFolder folder_;
    QJsonObject unsaved_;
};

} // namespace cardmatch
