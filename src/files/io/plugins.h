#pragma once

#include <QObject>

// Libraries that would slow every start are linked only to plugins.

namespace cardmatch {

/// The one object of the plugin with this file name, or null. Any thread may call it.
[[nodiscard]] QObject* loadPlugin(const QString& name);

/// The object of src/files/plugin, which stays loaded. Throws FileError if it cannot be loaded.
[[nodiscard]] QObject& formatsPluginObject();

/// One of that plugin's interfaces.
template <typename Interface>
[[nodiscard]] const Interface& formatsPlugin() {
    return dynamic_cast<const Interface&>(formatsPluginObject());
}

} // namespace cardmatch
