#pragma once

#include <QObject>

// Libraries that would slow every start are linked only to plugins.

namespace cardmatch {

/// The one object of the plugin with this file name, or null. Any thread may call it.
[[nodiscard]] QObject* loadPlugin(const QString& name);

} // namespace cardmatch
