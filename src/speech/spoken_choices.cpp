#include "spoken_choices.h"

#include "announcer.h"

#include <QApplication>
#include <QComboBox>

namespace cardmatch {

void speakChoices(Announcer* announcer) {
    const auto followFocus = [announcer](QWidget* /*before*/, QWidget* focused) {
        if (auto* box = qobject_cast<QComboBox*>(focused)) {
            // A description takes the place of the tool tip, which would otherwise be spoken.
            box->setAccessibleDescription((box->currentText() + ". " + box->toolTip()).trimmed());
            QObject::connect(box, &QComboBox::textActivated, announcer, &Announcer::say,
                             Qt::UniqueConnection);
        }
    };
    QObject::connect(qApp, &QApplication::focusChanged, announcer, followFocus);
}

} // namespace cardmatch
