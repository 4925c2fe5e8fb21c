#include "formats_plugin.h"

#include <libheif/heif.h>

extern "C" {
#include <libavutil/log.h>
}

namespace cardmatch {

FormatsPlugin::FormatsPlugin() {
    heif_init(nullptr); // This loads the plugins that hold its codecs.
    av_log_set_level(AV_LOG_QUIET);
}

} // namespace cardmatch

#include "moc_formats_plugin.cpp"
