#include "inputs.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <filesystem>

namespace cardmatch {

QString whyOutputHarms(const QString& output, const QStringList& inputs) {
    const auto isOutput = [&](const QString& path) {
        std::error_code missing;
        return std::filesystem::equivalent(path.toStdString(), output.toStdString(), missing);
    };
    const auto isHarmed = [&](const QString& input) {
        QDirIterator files(input, QDir::Files,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        bool isFound = isOutput(input);
        while (!isFound && !input.isEmpty() && files.hasNext()) {
            isFound = isOutput(files.next());
        }
        return isFound;
    };
    if (!QFileInfo(output).isFile() || std::ranges::none_of(inputs, isHarmed)) {
        return {};
    }
    return QCoreApplication::translate(
               "Inputs", "%1 is among the input, and would be lost. Choose another name.")
        .arg(output);
}

} // namespace cardmatch
