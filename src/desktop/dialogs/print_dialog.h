#pragma once

#include "print_job.h"
#include "setup.h"

class QDialog;
class QWidget;

namespace cardmatch {

class Messenger;

/// Prints a game's cards, or saves them as a PDF, which must not replace any of the `inputs`. The
/// pages are drawn in the background.
[[nodiscard]] QDialog* createPrintDialog(const Setup& setup, const Dealt& board,
                                         const PrintedLook& look, const QStringList& inputs,
                                         Messenger& messenger, QWidget* parent);

} // namespace cardmatch
