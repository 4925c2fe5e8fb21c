#pragma once

#include "deck_import.h"

#include <QObject>
#include <QPoint>

class QLabel;
class QMimeData;

namespace cardmatch {

/// What a drop or the clipboard offers for a deck: local files, cells or text, or a picture.
[[nodiscard]] std::optional<ImportSource> importSourceOf(const QMimeData* data);
[[nodiscard]] std::optional<ImportSource> clipboardSource();

/// Lets a window take drops, and covers it with a cue while one hovers, unless the cue has no
/// text.
class DropTarget final : public QObject {
    Q_OBJECT

public:
    DropTarget(QWidget& window, QString cueText);

signals:
    /// Emitted after the drop has ended, so that the other program does not wait.
    void dropped(const cardmatch::ImportSource& source, QPoint point);
    void hovered(QPoint point);

    /// The drag has gone elsewhere, or ended.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showCue();

    QWidget& window_;
    QString cueText_;
    QLabel* cue_ = nullptr; ///< Only during a drag.
};

} // namespace cardmatch
