#include "plugins.h"

#include "file_error.h"
#include "format_libraries.h"

#include <QPluginLoader>

namespace cardmatch {

QObject* loadPlugin(const QString& name) {
    QPluginLoader loader(name); // Beside a program that is not installed, or in QT_PLUGIN_PATH.
    if (loader.fileName().isEmpty()) {
        loader.setFileName(QCoreApplication::applicationDirPath() + "/" PLUGINS_FROM_PROGRAM "/" +
                           name);
    }
    return loader.instance();
}

const FormatLibraries& formatsPlugin() {
    static const auto* const plugin = dynamic_cast<FormatLibraries*>(loadPlugin(FORMATS_PLUGIN));
    if (plugin == nullptr) {
        throw FileError(QCoreApplication::translate(
                            "Plugins", "%1 could not be loaded. Install Card Match again.")
                            .arg(FORMATS_PLUGIN));
    }
    return *plugin;
}

} // namespace cardmatch
