#pragma once

#include <QAction>
#include <QDialog>

#include <functional>

namespace cardmatch {

/// An action that opens the dialog that `create` makes, or raises it if it is open. The dialog is
/// not modal, so Reset and Quit go on working, and it is deleted when it closes.
[[nodiscard]] QAction* dialogAction(const QString& text, const QKeySequence& shortcut,
                                    QObject* parent, std::function<QDialog*()> create);

} // namespace cardmatch
