#pragma once

#include "print_job.h"

class QPrinter;

namespace cardmatch {

/// The pages that the printer's dialog asked for. The printer is left to choose none itself, and
/// only makes the copies if it can. Nothing if what was typed is no list of pages.
[[nodiscard]] std::optional<PageChoice> takePageChoice(QPrinter& printer);

/// Returns false if it is cancelled or known to have failed. Qt does not tell whether the print
/// queue took the job. Any thread may call it.
[[nodiscard]] bool paintOnPrinter(QPrinter& printer, const PrintJob& job,
                                  const Cancelled& cancelled);

} // namespace cardmatch
