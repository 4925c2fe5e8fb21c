#pragma once

#include <QString>

#include <stdexcept>

namespace cardmatch {

/// Something in a list or a folder that did not become a pair.
struct Skipped {
    QString where; ///< Such as "line 3", or a file's name.
    QString reason;

    friend bool operator==(const Skipped&, const Skipped&) = default;
};

/// A file cannot be used at all. The message is for the user: it names the file, the cause and, if
/// there is one, the remedy.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace cardmatch
