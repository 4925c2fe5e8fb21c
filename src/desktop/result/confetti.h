#pragma once

#include "game_clock.h"

class QWidget;

namespace cardmatch {

/// One burst of confetti over its parent. Clicks go through it, and it deletes itself at its end.
QWidget* throwConfetti(QWidget* parent, const Clock& clock);

} // namespace cardmatch
