#include "sound_output.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace cardmatch {

std::unique_ptr<SoundOutput> loadSoundPlugin() {
    const QDir program(QCoreApplication::applicationDirPath());
    const bool isInstalled = !program.exists(SOUND_PLUGIN);
    QPluginLoader loader(
        program.filePath(isInstalled ? PLUGINS_FROM_PROGRAM "/" SOUND_PLUGIN : SOUND_PLUGIN));
    return std::unique_ptr<SoundOutput>(qobject_cast<SoundOutput*>(loader.instance()));
}

} // namespace cardmatch
