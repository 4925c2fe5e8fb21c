#pragma once

#include "live_preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

#include <algorithm>
#include <vector>

// Controls that each show one preference and change it. A `Field` leads from Preferences to that
// one: a pointer to a member, or what inPace() returns.

namespace cardmatch {

template <typename Value>
[[nodiscard]] auto inPace(Value Pace::*member) {
    return [member](auto& preferences) -> auto& { return preferences.pace.*member; };
}

/// Calls `show` with the field's value now, and whenever the preferences change.
template <typename Field, typename Show>
void follow(LivePreferences& preferences, Field field, QObject* control, const Show& show) {
    const auto showField = [field, show](const Preferences& now) { show(std::invoke(field, now)); };
    showField(preferences.value());
    QObject::connect(&preferences, &LivePreferences::changed, control, showField);
}

template <typename Field, typename Value>
void setField(LivePreferences& preferences, Field field, const Value& value) {
    preferences.change([&](Preferences& next) { std::invoke(field, next) = value; });
}

/// Ties a QCheckBox or a QAction to a yes-or-no preference, and returns it.
template <typename Toggle, typename Field>
Toggle* tied(Toggle* toggle, LivePreferences& preferences, Field field) {
    toggle->setCheckable(true);
    follow(preferences, field, toggle, [toggle](bool on) { toggle->setChecked(on); });
    QObject::connect(toggle, &Toggle::toggled, &preferences,
                     [&preferences, field](bool on) { setField(preferences, field, on); });
    return toggle;
}

template <typename Value, typename Field>
[[nodiscard]] QComboBox* choiceBox(LivePreferences& preferences, Field field,
                                   const std::vector<std::pair<QString, Value>>& choices) {
    auto* box = new QComboBox;
    for (const auto& choice : choices) {
        box->addItem(choice.first);
    }
    follow(preferences, field, box, [box, choices](const Value& value) {
        const auto found = std::ranges::find(choices, value, &std::pair<QString, Value>::second);
        box->setCurrentIndex(found == choices.end() ? 0
                                                    : static_cast<int>(found - choices.begin()));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &preferences,
                     [&preferences, field, choices](int index) {
                         setField(preferences, field, choices.at(index).second);
                     });
    return box;
}

template <typename Field>
[[nodiscard]] QDoubleSpinBox* secondsBox(LivePreferences& preferences, Field field, double step) {
    using Seconds = std::chrono::duration<double>;
    auto* box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setRange(0, Seconds(Pace::longestWait).count());
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    follow(preferences, field, box, [box](Time time) {
        const QSignalBlocker blocker(box); // Showing a time rounds it, which is not a change.
        box->setValue(Seconds(time).count());
    });
    QObject::connect(box, &QDoubleSpinBox::valueChanged, &preferences,
                     [&preferences, field](double seconds) {
                         setField(preferences, field, std::chrono::round<Time>(Seconds(seconds)));
                     });
    return box;
}

} // namespace cardmatch
