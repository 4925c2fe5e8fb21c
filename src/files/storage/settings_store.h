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
    QString person; ///< The id of whoever was last chosen. Empty until someone is.

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings on disk. Errors are told to `notify`, never thrown. For one thread at a time.
class SettingsStore {
public:
    SettingsStore(const QString& folder, Notify notify);

    [[nodiscard]] Settings load(Repair repair = Repair::IfPossible);

    /// Stores only what differs, so neither a command-line override nor another window's stale
    /// value reaches the file.
    void change(const Settings& now, const Settings& before);

    /// Simple mode that was stored for everyone becomes that of one person.
    void passSharedSimpleMode(SettingsStore& heir);

    // These store defaults, whatever was in force. The pace and simple mode are a person's, and the
    // rest is shared.
    void restorePace();
    void restoreOtherPreferences();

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
