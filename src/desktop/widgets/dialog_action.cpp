#include "dialog_action.h"

#include <QPointer>

#include <utility>

namespace cardmatch {

QAction* dialogAction(const QString& text, const QKeySequence& shortcut, QObject* parent,
                      std::function<QDialog*()> create) {
    auto* action = new QAction(text, parent);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, action,
                     [create = std::move(create), dialog = QPointer<QDialog>()]() mutable {
                         if (!dialog || !dialog->isVisible()) {
                             dialog = create();
                             dialog->setAttribute(Qt::WA_DeleteOnClose);
                             dialog->setModal(false);
                             dialog->show();
                         }
                         dialog->raise();
                         dialog->activateWindow();
                     });
    return action;
}

} // namespace cardmatch
