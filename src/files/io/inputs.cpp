#include "inputs.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <algorithm>
#include <filesystem>

namespace cardmatch {
namespace {

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QFile::encodeName(one).toStdString(),
                                       QFile::encodeName(other).toStdString(), missing);
}

bool isOrHolds(const QString& input, const QString& file) {
    if (QFileInfo(input).isDir()) {
        QDirIterator entries(input, QDir::Files,
                             QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        while (entries.hasNext()) {
            if (isSameFile(entries.next(), file)) {
                return true;
            }
        }
    }
    return isSameFile(input, file);
}

} // namespace

QString whyOutputHarms(const QString& output, const QStringList& inputs) {
    const auto isHarmed = [&](const QString& input) { return isOrHolds(input, output); };
    if (!QFileInfo(output).isFile() || std::ranges::none_of(inputs, isHarmed)) {
        return {};
    }
    return QCoreApplication::translate(
               "Inputs", "%1 is among the input, and would be lost. Choose another name.")
        .arg(output);
}

} // namespace cardmatch
