#include "people_menu.h"

#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "people_bar.h"
#include "person_badge.h"
#include "person_dialog.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace cardmatch {

PeopleMenu::PeopleMenu(QMainWindow& window, GameDriver& driver, Storage& storage,
                       Messenger& messenger)
    : QObject(&window), window_(window), driver_(driver), storage_(storage), messenger_(messenger),
      add_(dialogAction(tr("&Add a Person…"), {}, this, [this] { return createAddDialog(); })),
      addFirst_(new QAction(add_->text(), this)), menu_(new QMenu(tr("Pe&ople"), &window)),
      choices_(new QActionGroup(this)), afterChoices_(menu_->addSeparator()),
      remove_(new QAction(this)) {
    menu_->addActions(
        {add_,
         dialogAction(tr("&Name and Color…"), {}, this, [this] { return createChangeDialog(); }),
         remove_});
    connect(addFirst_, &QAction::triggered, add_, &QAction::trigger);
    connect(remove_, &QAction::triggered, this, &PeopleMenu::askToRemove);
    connect(&storage, &Storage::peopleChanged, this, &PeopleMenu::listPeople);
    listPeople();
}

QList<QAction*> PeopleMenu::actions() const {
    return {addFirst_, menu_->menuAction()};
}

QStringList PeopleMenu::names() const {
    QStringList names;
    for (const Person& person : storage_.people()) {
        names.insert(person.id == storage_.person().id ? 0 : names.size(), person.name);
    }
    names.removeAll(QString());
    return storage_.people().size() > 1 ? names : QStringList();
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
    auto* choice =
        new QAction(PersonBadge::icon(person), person.title().replace('&', "&&"), choices_);
    choice->setToolTip("<p>" + person.title().toHtmlEscaped());
    choice->setIconVisibleInMenu(false); // It would hide the mark of who is chosen.
    choice->setCheckable(true);
    choice->setChecked(person.id == storage_.person().id);
    connect(choice, &QAction::triggered, this, [this, person] { choose(person); });
    return choice;
}

QDialog* PeopleMenu::createAddDialog() {
    auto* dialog =
        new PersonDialog(Person::newcomer({}, storage_.people()), storage_.people(), &window_);
    connect(dialog, &PersonDialog::objected, &messenger_, &Messenger::say);
    connect(dialog, &PersonDialog::entered, this,
            [this](const Person& person) { choose(storage_.addPerson(person)); });
    return dialog;
}

QDialog* PeopleMenu::createChangeDialog() {
    auto* dialog = new PersonDialog(storage_.person(), storage_.people(), &window_);
    connect(dialog, &PersonDialog::objected, &messenger_, &Messenger::say);
    connect(dialog, &PersonDialog::entered, &storage_, &Storage::changePerson);
    connect(this, &PeopleMenu::handedOver, dialog, &QDialog::reject);
    return dialog;
}

void PeopleMenu::choose(const Person& person) {
    if (person.id != storage_.person().id) {
        driver_.save();
        storage_.choosePerson(person);
        emit handedOver();
        messenger_.remark(tr("Now playing: %1.").arg(storage_.person().title()));
    }
}

void PeopleMenu::askToRemove() {
    askBeforeLoss(&window_,
                  tr("Remove %1? Their records and unfinished games are deleted too. This cannot "
                     "be undone.")
                      .arg(storage_.person().title()),
                  tr("&Remove"), [this, person = storage_.person()] {
                      choose(storage_.people().front());
                      storage_.removePerson(person);
                  });
}

} // namespace cardmatch

#include "moc_people_menu.cpp"
