#include "spoken_choices.h"

#include <QApplication>
#include <QComboBox>

namespace cardmatch {

void describeChoices(QObject* owner) {
    QObject::connect(qApp, &QApplication::focusChanged, owner, [](QWidget*, QWidget* focused) {
        if (auto* box = qobject_cast<QComboBox*>(focused)) {
            // A description takes the place of the tool tip, which would otherwise be spoken.
            box->setAccessibleDescription((box->currentText() + ". " + box->toolTip()).trimmed());
        }
    });
}

} // namespace cardmatch
