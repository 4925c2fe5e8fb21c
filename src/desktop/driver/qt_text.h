#pragma once

#include "game_clock.h"
#include "text.h"

#include <QDateTime>
#include <QLocale>

namespace cardmatch {

/// The engine's words, for Qt.
[[nodiscard]] inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// In local time, in the short form of the player's language.
[[nodiscard]] inline QString dateText(Date when) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(when.time_since_epoch().count()),
                              QLocale::ShortFormat);
}

} // namespace cardmatch
