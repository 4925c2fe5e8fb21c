#pragma once

#include "live_preferences.h"

class QDialog;

namespace cardmatch {

/// Every preference. A change takes effect at once, so the board behind shows it.
[[nodiscard]] QDialog* createPreferencesDialog(LivePreferences& preferences, QWidget* parent);

} // namespace cardmatch
