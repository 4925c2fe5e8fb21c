#pragma once

#include "book_pages.h"

class QWidget;

namespace cardmatch {

/// Returns at once. It calls back with an answer for each field, unless the user cancels.
void askQuestion(const BookAction& action, const std::function<void(const Texts&)>& answered,
                 QWidget* parent);

} // namespace cardmatch
