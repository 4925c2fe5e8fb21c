#include "spoken_choices.h"

#include "announcer.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QTreeView>

namespace cardmatch {
namespace {

/// Each cell after its heading.
QString rowText(const QModelIndex& row) {
    QStringList cells;
    for (int column = 0; row.isValid() && column < row.model()->columnCount(); ++column) {
        if (const QString cell = row.siblingAtColumn(column).data().toString(); !cell.isEmpty()) {
            cells.append(row.model()->headerData(column, Qt::Horizontal).toString() + ' ' + cell);
        }
    }
    return cells.join(", ");
}

} // namespace

void speakChoices(Announcer* announcer) {
    const auto followFocus = [announcer](QWidget* before, QWidget* focused) {
        if (auto* box = qobject_cast<QComboBox*>(focused)) {
            // A description takes the place of the tool tip, which would otherwise be spoken.
            box->setAccessibleDescription((box->currentText() + ". " + box->toolTip()).trimmed());
            QObject::connect(box, &QComboBox::textActivated, announcer, &Announcer::say,
                             Qt::UniqueConnection);
        } else if (auto* list = qobject_cast<QListView*>(focused);
                   list != nullptr && list->window()->windowType() != Qt::Popup) {
            announcer->say(list->currentIndex().data().toString());
        } else if (const auto* table = qobject_cast<QTreeView*>(focused)) {
            announcer->say(rowText(table->currentIndex()));
        } else if (auto* field = qobject_cast<QLineEdit*>(focused);
                   field != nullptr && before != nullptr && before->window() == field->window()) {
            const QString label =
                QAccessible::queryAccessibleInterface(field)->text(QAccessible::Name);
            announcer->say(label + ' ' +
                           (field->text().isEmpty() ? field->placeholderText() : field->text()));
        }
    };
    QObject::connect(qApp, &QApplication::focusChanged, announcer, followFocus);
}

} // namespace cardmatch
