#pragma once

#include "preferences.h"

#include <QObject>

#include <utility>

namespace cardmatch {

/// The preferences in force. A change takes effect at once, wherever it is made.
class LivePreferences final : public QObject {
    Q_OBJECT

public:
    explicit LivePreferences(Preferences initial, QObject* parent = nullptr)
        : QObject(parent), value_(std::move(initial)) {}

    [[nodiscard]] const Preferences& value() const { return value_; }

    void set(const Preferences& preferences) {
        if (preferences != value_) {
            const Preferences before = std::exchange(value_, preferences);
            emit changed(value_, before);
        }
    }

    void restoreDefaults() {
        set({});
        emit defaultsRestored();
    }

    /// Calls `edit` on a copy of the preferences, and sets the result.
    template <typename Edit>
    void change(Edit edit) {
        Preferences next = value_;
        edit(next);
        set(next);
    }

signals:
    void changed(const cardmatch::Preferences& now, const cardmatch::Preferences& before);

    /// Comes even if nothing changed: an option may hide a stored value that is not the default.
    void defaultsRestored();

private:
    Preferences value_;
};

} // namespace cardmatch
