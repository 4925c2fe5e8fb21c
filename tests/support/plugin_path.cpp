#include <cstdlib>

// A test program does not lie beside the plugins, as the game does.
extern const int pluginPathIsSet = setenv("QT_PLUGIN_PATH", PLUGIN_FOLDER, 1);
