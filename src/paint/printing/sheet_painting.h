#pragma once

#include "background_work.h"
#include "print_job.h"

class QPagedPaintDevice;

namespace cardmatch {

/// Dots per inch. Photos are printed at the device's resolution, so give it this one.
inline constexpr int printResolution = 300;

/// Paints all pages on an upright device whose origin is the corner of its paper. That paper
/// counts, not the job's. Returns false if the device fails or the work is cancelled. The caller
/// begins and ends the painter.
[[nodiscard]] bool paintSheets(QPainter& painter, QPagedPaintDevice& device, const PrintJob& job,
                               const Cancelled& cancelled);

/// Writes the whole file, or throws FileError and leaves it alone. If cancelled it writes nothing.
void writePdf(const PrintJob& job, const QString& path, const Cancelled& cancelled = {});

} // namespace cardmatch
