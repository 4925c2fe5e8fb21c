#pragma once

#include <QWidget>

class QMenuBar;
class QToolButton;

namespace cardmatch {

/// A button for each person, at the end of a menu bar. Where they would crowd the menus they lose
/// their names, and then the last ones are left to the menu.
class PeopleBar final : public QWidget {
    Q_OBJECT

public:
    explicit PeopleBar(QMenuBar& menuBar);

    /// Each is checkable, and has a person's name and badge.
    void showPeople(const QList<QAction*>& people);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QMenuBar& menuBar_;
    QList<QToolButton*> buttons_;
};

} // namespace cardmatch
