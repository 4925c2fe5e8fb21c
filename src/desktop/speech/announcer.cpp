#include "announcer.h"

#include <QAccessibleWidget>
#include <QEvent>
#include <QWidget>

#include <utility>

namespace cardmatch {
namespace {

/// Before anything in a dialog, Orca would read the dialog's title and its labels.
QWidget* outermost(QWidget* widget) {
    return widget->parentWidget() ? outermost(widget->parentWidget()) : widget;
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
    window->installEventFilter(this);
}

void Announcer::say(const QString& text) {
    if (!text.isEmpty()) {
        waiting_.append(text.simplified());
        flushSoon();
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

bool Announcer::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        windowWasActive_ = true;
        flushSoon();
    }
    return QObject::eventFilter(watched, event);
}

void Announcer::flushSoon() {
    QMetaObject::invokeMethod(this, &Announcer::flush, Qt::QueuedConnection);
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

#include "moc_announcer.cpp"
