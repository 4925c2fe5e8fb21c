#pragma once

#include <QStringList>

namespace cardmatch {

/// Puts "cat 2" before "Cat 10". Unlike QCollator it does not depend on the locale or on ICU.
void sortNaturally(QStringList& names);

} // namespace cardmatch
