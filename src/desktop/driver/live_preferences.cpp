#include "live_preferences.h"

#include <utility>

namespace cardmatch {

LivePreferences::LivePreferences(Preferences initial, QObject* parent)
    : QObject(parent), value_(std::move(initial)) {}

void LivePreferences::set(const Preferences& preferences) {
    if (preferences != value_) {
        const Preferences before = std::exchange(value_, preferences);
        emit changed(value_, before);
    }
}

void LivePreferences::restoreDefaults() {
    set({});
    emit defaultsRestored();
}

} // namespace cardmatch

#include "moc_live_preferences.cpp"
