#include "people_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenuBar>
#include <QToolButton>

namespace cardmatch {

PeopleBar::PeopleBar(QMenuBar& menuBar) : QWidget(&menuBar), menuBar_(menuBar) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 1, 4, 1);
    row->setSpacing(2);
    menuBar.setCornerWidget(this);
    menuBar.installEventFilter(this);
}

void PeopleBar::showPeople(const QList<QAction*>& people) {
    for (QToolButton* button : std::exchange(buttons_, {})) {
        button->hide();
        button->deleteLater(); // It may be the one that was just clicked.
    }
    for (QAction* person : people) {
        QToolButton* button = buttons_.emplace_back(new QToolButton(this));
        button->setDefaultAction(person);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus); // The keyboard has the menu.
        button->setIconSize(QSize(4, 4) * fontMetrics().height() / 3);
        QFont weight;
        weight.setBold(person->isChecked());
        button->setFont(weight);
        layout()->addWidget(button);
    }
    fit();
}

bool PeopleBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return QWidget::eventFilter(watched, event);
}

void PeopleBar::fit() {
    hide(); // A menu bar measures its corner only when that appears.
    int room = menuBar_.width() - fontMetrics().height();
    for (QAction* menu : menuBar_.actions()) {
        room -= menuBar_.actionGeometry(menu).width();
    }
    const auto isCrowded = [&] {
        layout()->invalidate();
        return sizeHint().width() > room;
    };
    QList<QToolButton*> others;
    for (QToolButton* button : std::as_const(buttons_)) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->show();
        if (!button->isChecked()) {
            others.append(button);
        }
    }
    for (const QList<QToolButton*>& nameless : {others, buttons_}) {
        const bool losesNames = isCrowded();
        for (QToolButton* button : losesNames ? nameless : QList<QToolButton*>()) {
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }
    while (!others.isEmpty() && isCrowded()) {
        others.takeLast()->hide();
    }
    setVisible(!buttons_.isEmpty());
}

} // namespace cardmatch

#include "moc_people_bar.cpp"
