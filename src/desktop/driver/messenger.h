#pragma once

#include <QObject>

namespace cardmatch {

/// How any part of a window tells the player something. The window decides where it appears.
class Messenger final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// For a screen reader, when the screen shows it already.
    void say(const QString& text) { emit said(text); }

    /// To be shown briefly, and spoken.
    void remark(const QString& text) {
        emit remarked(text);
        say(text);
    }

signals:
    void said(const QString& text);
    void remarked(const QString& text);
};

} // namespace cardmatch
