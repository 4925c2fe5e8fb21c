#pragma once

#include "lesson.h"

#include <QObject>
#include <QPointer>

class QAction;
class QDialog;

namespace cardmatch {

class GameDriver;
class Messenger;
class Storage;

/// Lets the person who plays learn the deck that is on the table, and keeps their rounds.
class Tutor final : public QObject {
    Q_OBJECT

public:
    /// It reads nothing until it is asked. The storage must outlive it.
    Tutor(QWidget& window, GameDriver& driver, Storage& storage, Messenger& messenger);

    [[nodiscard]] QList<QAction*> menuActions() const { return {learn_, progress_}; }

    /// The first round comes once the person's earlier ones are read.
    void learn();

private:
    void followStart();
    void showProgress();

    /// Calls back unless something else has been asked for by then, or says why it cannot.
    void load(const std::function<void(const Lesson&)>& done);

    QWidget& window_;
    GameDriver& driver_;
    Storage& storage_;
    Messenger& messenger_;
    QAction* learn_;
    QAction* progress_;
    QPointer<QDialog> dialog_;
    std::unique_ptr<QObject> request_; ///< What the storage answers to.
};

} // namespace cardmatch
