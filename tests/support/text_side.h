#pragma once

#include "sides.h"

namespace cardmatch {

inline Side textSide(const QString& text) {
    const std::string bytes = text.toStdString();
    return Side::ofText(bytes, plainText(bytes));
}

} // namespace cardmatch
