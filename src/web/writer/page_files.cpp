#include "page_files.h"

#include "file_error.h"

#include <QFile>

namespace cardmatch {

PageFiles PageFiles::read(const QString& folder) {
    const auto contentOf = [&](const QString& name) {
        QFile file(folder + '/' + name);
        if (!file.open(QIODevice::ReadOnly)) {
            throw FileError(tr("This copy of Card Match was built without the web page. Install "
                               "these Debian packages, and then build it again: %1")
                                .arg("clang-19 lld-19 libc++-19-dev-wasm32 "
                                     "libclang-rt-19-dev-wasm32 wasi-libc esbuild node-jszip "
                                     "node-qrcode-generator"));
        }
        return file.readAll();
    };
    return {.html = contentOf("page.html"),
            .boot = contentOf("boot.js"),
            .script = contentOf("page.js"),
            .style = contentOf("page.css"),
            .engine = contentOf("engine.wasm"),
            .appScript = contentOf("app.js"),
            .appStyle = contentOf("app.css"),
            .maker = contentOf("maker.wasm"),
            .worker = contentOf("worker.js")};
}

} // namespace cardmatch
