#pragma once

#include "storage.h"

class QDialog;
class QWidget;

namespace cardmatch {

/// The figures, the progress and the recent games of one board at a time. It opens at once, and
/// fills when the history has been read. `review` is called for a solo game in the list.
[[nodiscard]] QDialog* createStatisticsDialog(Storage& storage, const Setup& setup,
                                              const std::function<void(const GameSummary&)>& review,
                                              QWidget* parent);

} // namespace cardmatch
