#pragma once

#include <QObject>
#include <QStringList>

class QWidget;

namespace cardmatch {

/// Has the screen reader, if one is running, speak texts without moving the focus.
class Announcer final : public QObject {
    Q_OBJECT

public:
    explicit Announcer(QWidget* window);

    /// Speaks when control returns to the event loop, and not before the window is first active:
    /// a screen reader breaks off for a change of focus. Texts that wait are joined, in order.
    void say(const QString& text);

    /// The same, but until the window is first active it takes the place of the last opening: that
    /// tells of a deal which nobody saw.
    void sayOpening(const QString& text);

    /// Has a combo box's choice spoken when the box gets the focus and when an arrow key changes
    /// it. Orca cannot get the choice from Qt 6.4, and would say only the box's label. A list's
    /// current item and a table's current row are spoken too, and so is a text field: Qt reports
    /// its caret before its focus, and Orca then goes there in silence.
    void speakChoices();

signals:
    void announced(const QString& text);

private:
    void flush();

    QWidget* window_;
    bool windowWasActive_;
    QString opening_;
    QStringList waiting_;
};

} // namespace cardmatch
