#pragma once

#include <QListWidget>

namespace cardmatch {

class LivePreferences;

/// Lists the themes with previews; selecting one makes it the preference. It looks for them when it
/// is first shown. A theme that cannot be drawn can be visited, to hear why, but not selected. One
/// that is still loading when the picker goes is left to `keeper` to wait for.
[[nodiscard]] QListWidget* createThemePicker(LivePreferences& preferences, QWidget* parent,
                                             QObject* keeper);

} // namespace cardmatch
