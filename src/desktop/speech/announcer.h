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

    /// Forgets the texts that wait for the window to become active for the first time.
    void dropTextsBeforeStart();

signals:
    void announced(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void flushSoon();
    void flush();

    QWidget* window_;
    bool windowWasActive_;
    QStringList waiting_;
};

} // namespace cardmatch
