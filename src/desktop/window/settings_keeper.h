#pragma once

class QWidget;

namespace cardmatch {

class LivePreferences;
class Storage;

/// Gives a window the size that it last had, and stores each change of that or of the preferences.
/// It also puts a person's pace in force when they are chosen.
void keepSettings(QWidget& window, LivePreferences& preferences, Storage& storage);

} // namespace cardmatch
