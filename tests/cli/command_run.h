#pragma once

#include "command_line.h"

#include <QJsonDocument>

#include <optional>
#include <sstream>
#include <string>

namespace cardmatch {

/// Runs the command line in this process and keeps all that it did.
struct CommandRun {
    explicit CommandRun(const QStringList& arguments, const std::string& input = {}) {
        std::istringstream inStream(input);
        std::ostringstream outStream;
        std::ostringstream errStream;
        const auto openWindow = [this](const WindowOptions& options) { window = options; };
        status = static_cast<int>(
            runCommandLine(arguments, {inStream, outStream, errStream}, openWindow));
        out = outStream.str();
        err = errStream.str();
    }

    [[nodiscard]] QJsonObject json() const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
    }

    int status = 0;
    std::string out;
    std::string err;
    std::optional<WindowOptions> window;
};

} // namespace cardmatch
