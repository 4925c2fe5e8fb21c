#include "announcer.h"

#include "dialog_parts.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QTreeView>

#include <utility>

namespace cardmatch {
namespace {

/// Before anything in a dialog, Orca would read the dialog's title and its labels.
QWidget* outermost(QWidget* widget) {
    return widget->parentWidget() ? outermost(widget->parentWidget()) : widget;
}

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

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void tellScreenReader(QWidget* window, const QString& text) {
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#else

constexpr QLatin1StringView notificationName("spokenNotification");

QAccessibleInterface* notificationInterface(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    return widget != nullptr && widget->objectName() == notificationName
               ? new QAccessibleWidget(widget, QAccessible::Notification)
               : nullptr;
}

// Older Qt has no announcements, but Orca reads the name of a notification that appears. It asks
// for the name some time later, so a few notifications take turns, and none is renamed too soon.
void tellScreenReader(QWidget* window, const QString& text) {
    constexpr int notificationsInTurn = 4;
    const auto oldestFirst =
        window->findChildren<QWidget*>(notificationName, Qt::FindDirectChildrenOnly);
    QWidget* notification = oldestFirst.value(0);
    if (oldestFirst.size() < notificationsInTurn) {
        QAccessible::installFactory(notificationInterface);
        notification = new QWidget;
        notification->setObjectName(notificationName);
        notification->setAttribute(Qt::WA_TransparentForMouseEvents);
        notification->setParent(window);
        notification->setGeometry(0, 0, 1, 1);
    }
    notification->raise(); // That makes it the last child.
    notification->setAccessibleName(text);
    notification->hide();
    notification->show();
}

#endif

} // namespace

Announcer::Announcer(QWidget* window)
    : QObject(window), window_(window), windowWasActive_(window->isActiveWindow()) {
    onEvent(*window, QEvent::WindowActivate, this, [this] {
        windowWasActive_ = true;
        QMetaObject::invokeMethod(this, &Announcer::flush, Qt::QueuedConnection);
    });
}

void Announcer::say(const QString& text) {
    if (!text.isEmpty()) {
        waiting_.append(text.simplified());
        QMetaObject::invokeMethod(this, &Announcer::flush, Qt::QueuedConnection);
    }
}

void Announcer::sayOpening(const QString& text) {
    if (windowWasActive_) {
        say(text);
    } else {
        waiting_.removeOne(std::exchange(opening_, text));
        waiting_.prepend(text);
    }
}

void Announcer::speakChoices() {
    const auto followFocus = [this](QWidget* before, QWidget* focused) {
        if (auto* box = qobject_cast<QComboBox*>(focused)) {
            // A description takes the place of the tool tip, which would otherwise be spoken.
            box->setAccessibleDescription((box->currentText() + ". " + box->toolTip()).trimmed());
            connect(box, &QComboBox::textActivated, this, &Announcer::say, Qt::UniqueConnection);
        } else if (auto* list = qobject_cast<QListView*>(focused);
                   list != nullptr && list->window()->windowType() != Qt::Popup) {
            say(list->currentIndex().data().toString());
        } else if (const auto* table = qobject_cast<QTreeView*>(focused)) {
            say(rowText(table->currentIndex()));
        } else if (auto* field = qobject_cast<QLineEdit*>(focused);
                   field != nullptr && before != nullptr && before->window() == field->window()) {
            const QString label =
                QAccessible::queryAccessibleInterface(field)->text(QAccessible::Name);
            say(label + ' ' + (field->text().isEmpty() ? field->placeholderText() : field->text()));
        }
    };
    connect(qApp, &QApplication::focusChanged, this, followFocus);
}

void Announcer::flush() {
    if (!windowWasActive_ || waiting_.isEmpty()) {
        return;
    }
    const QString text = std::exchange(waiting_, {}).join(' ');
    if (QAccessible::isActive()) {
        tellScreenReader(outermost(window_), text);
    }
    emit announced(text);
}

} // namespace cardmatch
