#pragma once

#include "deck.h"

#include <QStringList>

namespace cardmatch {

/// The PlainText of the desktop.
[[nodiscard]] std::string plainText(const std::string& text);

/// The side keeps only the file's name, and so stays right wherever the file is moved.
[[nodiscard]] Side pictureSide(const QString& preparedPath, const QString& spokenName);

[[nodiscard]] std::string idOfText(const std::string& text);

/// The id of a new deck: equal for equal pairs, on any computer.
[[nodiscard]] std::string idOfPairs(std::span<const Pair> pairs);

[[nodiscard]] QStringList toQStrings(const std::vector<std::string>& names);

/// The names of the files, each once.
[[nodiscard]] QStringList picturesOf(std::span<const Pair> pairs);
[[nodiscard]] QStringList soundsOf(std::span<const Pair> pairs);
[[nodiscard]] QStringList filesOf(std::span<const Pair> pairs); ///< Of both kinds.

} // namespace cardmatch
