#include "settings_keeper.h"

#include "dialog_parts.h"
#include "live_preferences.h"
#include "storage.h"

namespace cardmatch {
namespace {

Settings shapeOf(const QWidget& window, QSize startingSize) {
    // Some window managers do not tell the normal size of a window that fills the screen.
    const QSize size = window.normalGeometry().size();
    const bool fillsScreen = window.isMaximized() || window.isFullScreen();
    const bool isUnknown = size.isEmpty() || (fillsScreen && size == window.size());
    const bool isDefault = size == window.sizeHint() && startingSize.isEmpty();
    return {.windowSize = isUnknown || isDefault ? startingSize : size,
            .maximized = window.isMaximized()};
}

} // namespace

void keepSettings(QWidget& window, LivePreferences& preferences, Storage& storage) {
    Settings starting{.windowSize = storage.settings().windowSize,
                      .maximized = storage.settings().maximized};
    if (!starting.windowSize.isEmpty()) {
        // A size that this screen cuts down stays stored, for a larger screen.
        starting.windowSize = starting.windowSize.boundedTo(roomOnScreen(window).size());
        window.resize(starting.windowSize);
    }
    if (starting.maximized) {
        window.setWindowState(Qt::WindowMaximized);
    }
    onEvent(window, QEvent::Close, &window, [&window, &storage, starting] {
        storage.changeSettings(shapeOf(window, starting.windowSize), starting);
    });

    const auto isTakingStoredPace = std::make_shared<bool>();
    QObject::connect(&preferences, &LivePreferences::defaultsRestored, &storage,
                     &Storage::restorePreferences);
    QObject::connect(&preferences, &LivePreferences::changed, &storage,
                     [&storage, isTakingStoredPace](const Preferences& now, Preferences before) {
                         // Whoever leaves a child's simple mode wants to reach their own name.
                         before.isSimple &= now.isSimple || storage.people().size() == 1;
                         if (!*isTakingStoredPace) {
                             storage.changeSettings({.preferences = now}, {.preferences = before});
                         }
                     });
    QObject::connect(&storage, &Storage::personChosen, &preferences, [&, isTakingStoredPace] {
        *isTakingStoredPace = true;
        preferences.change([&](Preferences& now) {
            now.pace = storage.settings().preferences.pace;
            now.isSimple = storage.settings().preferences.isSimple;
        });
        *isTakingStoredPace = false;
    });
}

} // namespace cardmatch
