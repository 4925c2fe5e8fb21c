#include "people_menu.h"

#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "person_dialog.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>
#include <QTextBoundaryFinder>
#include <QToolButton>

namespace cardmatch {
namespace {

/// A disc in a person's color with their first letter, for someone who cannot read a name yet.
QIcon badgeOf(const Person& person) {
    const QString title = person.title();
    const qsizetype letter =
        QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, title).toNextBoundary();
    QPixmap badge(72, 72);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(shadeOf(person.color)));
    painter.drawEllipse(badge.rect());
    QFont font;
    font.setBold(true);
    font.setPixelSize(44);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge.rect(), Qt::AlignCenter, title.left(letter).toUpper());
    painter.end();
    return badge;
}

} // namespace

/// A button for each person, at the end of a menu bar. Where they would crowd the menus they lose
/// their names, and then the last ones are left to the menu.
class PeopleBar final : public QWidget {
public:
    explicit PeopleBar(QMenuBar& menuBar) : QWidget(&menuBar), menuBar_(menuBar) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 1, 4, 1);
        row->setSpacing(2);
        menuBar.setCornerWidget(this);
        onEvent(menuBar, QEvent::Resize, this, [this] { fit(); });
    }

    /// Each is checkable, and has a person's name and badge.
    void showPeople(const QList<QAction*>& people) {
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

private:
    void fit() {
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

    QMenuBar& menuBar_;
    QList<QToolButton*> buttons_;
};

PeopleMenu::PeopleMenu(QMainWindow& window, GameDriver& driver, Storage& storage,
                       Messenger& messenger)
    : QObject(&window), window_(window), driver_(driver), storage_(storage), messenger_(messenger),
      add_(dialogAction(tr("&Add a Person…"), {}, this, [this] { return createAddDialog(); })),
      addFirst_(new QAction(add_->text(), this)), menu_(new QMenu(tr("Pe&ople"), &window)),
      choices_(new QActionGroup(this)), afterChoices_(menu_->addSeparator()),
      remove_(commandAction({}, {}, this, [this] { askToRemove(); })) {
    menu_->addActions(
        {add_,
         dialogAction(tr("&Name and Color…"), {}, this, [this] { return createChangeDialog(); }),
         remove_});
    connect(addFirst_, &QAction::triggered, add_, &QAction::trigger);
    connect(&storage, &Storage::peopleChanged, this, &PeopleMenu::listPeople);
    listPeople();
}

QList<QAction*> PeopleMenu::actions() const {
    return {addFirst_, menu_->menuAction()};
}

std::vector<Player> PeopleMenu::players() const {
    std::vector<Player> players;
    for (const Person& person : storage_.people()) {
        if (!person.name.isEmpty() && storage_.people().size() > 1) {
            players.insert(person.id == storage_.person().id ? players.begin() : players.end(),
                           {.name = person.name.toStdString(), .color = person.color});
        }
    }
    return players;
}

void PeopleMenu::listPeople() {
    const bool areSeveral = storage_.people().size() > 1;
    addFirst_->setVisible(!areSeveral);
    menu_->menuAction()->setVisible(areSeveral);
    remove_->setText(tr("&Remove %1…").arg(storage_.person().title().replace('&', "&&")));
    remove_->setVisible(!storage_.person().isFirst());
    for (QAction* choice : choices_->actions()) {
        choices_->removeAction(choice);
        menu_->removeAction(choice);
        choice->deleteLater(); // It may be the one that was just chosen.
    }
    if (areSeveral) {
        for (const Person& person : storage_.people()) {
            menu_->insertAction(afterChoices_, createChoice(person));
        }
    }
    if (areSeveral && !bar_) {
        bar_ = new PeopleBar(*window_.menuBar());
    }
    if (bar_) {
        bar_->showPeople(choices_->actions());
    }
}

QAction* PeopleMenu::createChoice(const Person& person) {
    auto* choice = new QAction(badgeOf(person), person.title().replace('&', "&&"), choices_);
    choice->setToolTip("<p>" + person.title().toHtmlEscaped());
    choice->setIconVisibleInMenu(false); // It would hide the mark of who is chosen.
    choice->setCheckable(true);
    choice->setChecked(person.id == storage_.person().id);
    connect(choice, &QAction::triggered, this, [this, person] { choose(person); });
    return choice;
}

QDialog* PeopleMenu::createAddDialog() {
    const auto add = [this](const Person& person) { choose(storage_.addPerson(person), true); };
    return createPersonDialog(Person::newcomer({}, storage_.people()), storage_.people(),
                              messenger_, add, &window_);
}

QDialog* PeopleMenu::createChangeDialog() {
    return createPersonDialog(storage_.person(), storage_.people(), messenger_,
                              std::bind_front(&Storage::changePerson, &storage_), &window_);
}

void PeopleMenu::choose(const Person& person, bool isNew) {
    if (person.id != storage_.person().id) {
        driver_.save();
        storage_.choosePerson(person);
        emit handedOver(isNew);
        if (!driver_.input().isSimple()) { // It would cover how to leave.
            messenger_.remark(tr("Now playing: %1.").arg(storage_.person().title()));
        }
    }
}

void PeopleMenu::askToRemove() {
    askBeforeLoss(&window_,
                  tr("Remove %1? Their records, unfinished games and all that they have learned "
                     "are deleted too. This cannot be undone.")
                      .arg(storage_.person().title()),
                  tr("&Remove"), [this, person = storage_.person()] {
                      choose(storage_.people().front());
                      storage_.removePerson(person);
                  });
}

} // namespace cardmatch
