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

signals:
    void announced(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void flushSoon();
    void flush();

    QWidget* window_;
    bool windowWasActive_;
    QString opening_;
    QStringList waiting_;
};

} // namespace cardmatch
