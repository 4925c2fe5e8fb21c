#pragma once

#include "storage.h"

#include <QObject>

class QWidget;

namespace cardmatch {

class LivePreferences;

/// Gives a window the size that it last had, and stores each change of that or of the preferences.
/// It also puts a person's pace in force when they are chosen.
class SettingsKeeper final : public QObject {
    Q_OBJECT

public:
    SettingsKeeper(QWidget& window, LivePreferences& preferences, Storage& storage);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Settings shape() const;

    QWidget& window_;
    Storage& storage_;
    Settings startingShape_;
    bool isTakingStoredPace_ = false;
};

} // namespace cardmatch
