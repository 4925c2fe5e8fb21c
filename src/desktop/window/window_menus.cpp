#include "window_menus.h"

#include "daily_deal.h"
#include "deck_maker.h"
#include "dialog_parts.h"
#include "messenger.h"
#include "new_game_dialog.h"
#include "preference_controls.h"
#include "preferences_dialog.h"
#include "qt_text.h"
#include "titles.h"

#include <QActionGroup>
#include <QDate>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace cardmatch {

WindowMenus::WindowMenus(QMainWindow& window, GameDriver& driver, LivePreferences& preferences,
                         DeckMaker& decks, Messenger& messenger)
    : QObject(&window), window_(window), driver_(driver), preferences_(preferences),
      messenger_(messenger), games_(new QActionGroup(this)) {
    createGameMenu(decks);
    window.menuBar()->addMenu(decks.createMainMenu());
    QMenu* learning = window.menuBar()->addMenu(tr("Lea&rn"));
    endGroup(Group::Learning, learning);
    endGroup(Group::Homework, learning);
    createViewMenu();
    createHelpMenu();
    connect(&driver, &GameDriver::started, this, &WindowMenus::showSetup);
    showSetup();
}

void WindowMenus::add(Group group, const QList<QAction*>& actions) {
    QAction* end = groupEnds_.value(group);
    qobject_cast<QMenu*>(end->parent())->insertActions(end, actions);
}

void WindowMenus::createGameMenu(DeckMaker& decks) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Game"));
    reset_ = menu->addAction(tr("&Reset"), Qt::CTRL | Qt::Key_N, &driver_, &GameDriver::reset);
    reset_->setToolTip(tr("Start again with a new shuffle"));
    menu->addAction(tr("Restart This &Deal"), Qt::CTRL | Qt::Key_R, &driver_, &GameDriver::restart);
    QAction* newGame = dialogAction(tr("&New Game…"), Qt::CTRL | Qt::Key_G, this, [this, &decks] {
        auto* dialog = new NewGameDialog(driver_.game().setup(), driver_.choices(), names_(),
                                         decks.shelf(), &window_);
        connect(dialog, &NewGameDialog::chosen, &driver_, &GameDriver::start);
        return dialog;
    });
    menu->addAction(newGame);
    menu->addAction(tr("Deal of the Da&y"), Qt::CTRL | Qt::Key_D, this, [this] {
        const QDate today = QDate::currentDate();
        driver_.start(dailyDeal(std::chrono::year(today.year()) / today.month() / today.day()));
    });
    menu->addSeparator();
    addGames(menu);
    endGroup(Group::Games, menu);
    endGroup(Group::History, menu);
    endGroup(Group::Output, menu);
    quit_ = menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close);
    quit_->setMenuRole(QAction::QuitRole);
    for (QAction* action : {reset_, quit_}) {
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setAutoRepeat(false);
    }
}

void WindowMenus::addGames(QMenu* menu) {
    games_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Rules& rules : allRules()) {
        QAction* action = menu->addAction(toQt(GameTitles::title(rules)), this,
                                          [this, &rules] { driver_.play(rules); });
        action->setCheckable(true);
        action->setData(QString::fromUtf8(rules.name));
        games_->addAction(action);
    }
}

void WindowMenus::createViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    endGroup(Group::Board, menu);
    menu->addAction(tr("&Full Screen"), Qt::Key_F11, this, [this] {
        window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
    });
    menu->addAction(tr("Si&mple Mode"), this,
                    [this] { setField(preferences_, &Preferences::isSimple, true); });
    QAction* sounds = menu->addAction(tr("&Sounds"), Qt::CTRL | Qt::Key_M);
    tied(sounds, preferences_, &Preferences::playSounds);
    connect(sounds, &QAction::triggered, this, [this](bool on) {
        messenger_.remark(on ? tr("Sounds are on.") : tr("Sounds are off."));
    });
    QAction* preferences =
        dialogAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
                     [this] { return new PreferencesDialog(preferences_, &window_); });
    preferences->setMenuRole(QAction::PreferencesRole);
    menu->addAction(preferences);
}

void WindowMenus::createHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    endGroup(Group::Help, menu);
    menu->addAction(dialogAction(tr("&About Card Match"), {}, this, [this] {
        return new QMessageBox(
            QMessageBox::NoIcon, tr("About Card Match"),
            tr("Card Match %1\n\nTurn two cards at a time, and find all the pairs.")
                .arg(QCoreApplication::applicationVersion()),
            QMessageBox::Close, &window_);
    }));
}

void WindowMenus::endGroup(Group group, QMenu* menu) {
    groupEnds_.insert(group, menu->addSeparator());
}

void WindowMenus::showSetup() {
    const Setup& setup = driver_.game().setup();
    for (QAction* game : games_->actions()) {
        game->setChecked(game->data().toString().toStdString() == setup.source.gameName());
    }
}

} // namespace cardmatch

#include "moc_window_menus.cpp"
