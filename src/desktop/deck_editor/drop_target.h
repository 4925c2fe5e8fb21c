#pragma once

#include "deck_import.h"

#include <QWidget>

class QMimeData;

namespace cardmatch {

/// What a drop or the clipboard offers for a deck: local files, cells or text, or a picture.
[[nodiscard]] std::optional<ImportSource> importSourceOf(const QMimeData* data);
[[nodiscard]] std::optional<ImportSource> clipboardSource();

/// Lets a window take drops. `hovered` hears where a drag is, and with no point that it has gone.
/// `dropped` is called after the drop has ended, so that the other program does not wait.
void takeDrops(QWidget& window, const std::function<void(std::optional<QPoint>)>& hovered,
               const std::function<void(const ImportSource&, QPoint)>& dropped);

/// The same, with a cue that covers the window while a drag hovers.
void takeDrops(QWidget& window, const QString& cue,
               const std::function<void(const ImportSource&)>& dropped);

} // namespace cardmatch
