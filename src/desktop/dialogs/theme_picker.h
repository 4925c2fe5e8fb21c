#pragma once

#include "background_work.h"

#include <QListWidget>

namespace cardmatch {

class LivePreferences;
struct Theme;

/// Lists the themes with previews; selecting one makes it the preference. It looks for them when it
/// is first shown. A theme that cannot be drawn can be visited, to hear why, but not selected.
class ThemePicker final : public QListWidget {
    Q_OBJECT

public:
    /// A theme that is still loading when the picker goes is left to `keeper` to wait for.
    explicit ThemePicker(LivePreferences& preferences, QWidget* parent = nullptr,
                         QObject* keeper = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {540, 380}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addTheme(const Theme& theme);
    void showPreference();

    LivePreferences& preferences_;
    QStringList earlierChoices_;
    BackgroundWork work_;
};

} // namespace cardmatch
