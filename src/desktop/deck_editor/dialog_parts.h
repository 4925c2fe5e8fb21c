#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QLabel;
class QMessageBox;
class QWidget;

// What the dialogs of this folder share. The user's text is shown as it was typed.

namespace cardmatch {

/// It wraps, and a long word does not widen its window.
[[nodiscard]] QLabel* plainLabel(QWidget* parent);

/// One line of at most about so many letters' width.
[[nodiscard]] QString shortLine(const QString& text, const QWidget& shownIn, int letters);

/// Asks before something is lost, and returns at once. The safe answer is the default.
QMessageBox* askBeforeLoss(QWidget* parent, const QString& question, const QString& button,
                           std::function<void()> goAhead);

/// Gives a dialog this size, or what the screen has room for, and centres it on its parent.
void growOverParent(QWidget& dialog, QSize wanted);

} // namespace cardmatch
