#include "settings_keeper.h"

#include "dialog_parts.h"
#include "live_preferences.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QWidget>

namespace cardmatch {

SettingsKeeper::SettingsKeeper(QWidget& window, LivePreferences& preferences, Storage& storage)
    : QObject(&window), window_(window), storage_(storage),
      startingShape_{.windowSize = storage.settings().windowSize,
                     .maximized = storage.settings().maximized} {
    if (!startingShape_.windowSize.isEmpty()) {
        // A size that this screen cuts down stays stored, for a larger screen.
        startingShape_.windowSize =
            startingShape_.windowSize.boundedTo(roomOnScreen(window).size());
        window.resize(startingShape_.windowSize);
    }
    if (startingShape_.maximized) {
        window.setWindowState(Qt::WindowMaximized);
    }
    window.installEventFilter(this);
    connect(&preferences, &LivePreferences::defaultsRestored, &storage,
            &Storage::restorePreferences);
    connect(&preferences, &LivePreferences::changed, this,
            [this](const Preferences& now, const Preferences& before) {
                if (!isTakingStoredPace_) {
                    storage_.changeSettings({.preferences = now}, {.preferences = before});
                }
            });
    connect(&storage, &Storage::personChosen, this, [this, &preferences] {
        const QScopedValueRollback taking(isTakingStoredPace_, true);
        preferences.change(
            [this](Preferences& now) { now.pace = storage_.settings().preferences.pace; });
    });
}

bool SettingsKeeper::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close) {
        storage_.changeSettings(shape(), startingShape_);
    }
    return QObject::eventFilter(watched, event);
}

Settings SettingsKeeper::shape() const {
    // Some window managers do not tell the normal size of a window that fills the screen.
    const QSize size = window_.normalGeometry().size();
    const bool fillsScreen = window_.isMaximized() || window_.isFullScreen();
    const bool isUnknown = size.isEmpty() || (fillsScreen && size == window_.size());
    const bool isDefault = size == window_.sizeHint() && startingShape_.windowSize.isEmpty();
    return {.windowSize = isUnknown || isDefault ? startingShape_.windowSize : size,
            .maximized = window_.isMaximized()};
}

} // namespace cardmatch

#include "moc_settings_keeper.cpp"
