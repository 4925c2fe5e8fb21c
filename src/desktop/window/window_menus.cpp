#include "book_dialog.h"
#include "deck_maker.h"
#include "dialog_parts.h"
#include "game_keeper.h"
#include "help_dialog.h"
#include "main_window.h"
#include "new_game_dialog.h"
#include "people_menu.h"
#include "preference_controls.h"
#include "preferences_dialog.h"
#include "review_opener.h"
#include "score_bar.h"
#include "share_dialog.h"
#include "statistics_dialog.h"

#include <QMenuBar>
#include <QMessageBox>

namespace cardmatch {

void MainWindow::createGameMenu(QAction* hint) {
    QAction* daily = commandAction(tr("Deal of the Day"), Qt::CTRL | Qt::Key_D, this,
                                   [this] { driver_.start(dailyDeal(driver_.game().today())); });
    addAction(daily);
    QMenu* menu = menuBar()->addMenu(tr("&Game"));
    menu->addAction(dialogAction(tr("&New Game…"), Qt::CTRL | Qt::Key_G, this, [this, daily] {
        auto* dialog = new NewGameDialog(driver_.game().setup(), driver_.choices(),
                                         people_->players(), decks_->shelf(), preferences_, this);
        connect(dialog, &NewGameDialog::chosen, &driver_, &GameDriver::start);
        connect(dialog, &NewGameDialog::dailyWanted, daily, &QAction::trigger);
        return dialog;
    }));
    QAction* reset =
        menu->addAction(tr("&Reset"), Qt::CTRL | Qt::Key_N, &driver_, &GameDriver::reset);
    reset->setToolTip(tr("Start again with a new shuffle"));
    menu->addAction(tr("Restart This &Deal"), Qt::CTRL | Qt::Key_R, &driver_, &GameDriver::restart);
    menu->addAction(games_->menuAction());
    menu->addActions(people_->actions());
    menu->addSeparator();
    menu->addActions({hint, pause_, reviews_->action()});
    menu->addSeparator();
    menu->addAction(dialogAction(tr("&Print…"), Qt::CTRL | Qt::Key_P, this, [this] {
        return createPrintDialog(driver_.game().setup(), driver_.game().cards());
    }));
    menu->addAction(dialogAction(tr("Share as &Web Page…"), {}, this,
                                 [this] { return createShareDialog(driver_.game().setup()); }));
    menu->addSeparator();
    QAction* quit = menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    quit->setMenuRole(QAction::QuitRole);
    for (QAction* action : {reset, quit}) {
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setAutoRepeat(false);
    }

    QAction* back = commandAction(tr("Back to Learning"), {}, this, [this] { tutor_.learn(); });
    const auto followLesson = [this, reset, hint, back] {
        const bool isRound = driver_.game().setup().isRound;
        reset->setVisible(!isRound);
        hint->setVisible(!isRound);
        back->setVisible(!isRound && driver_.game().lesson() != nullptr);
    };
    connect(&driver_, &GameDriver::started, this, followLesson);
    followLesson();
    scoreBar_->addButton(back, Pictogram::Play);
    scoreBar_->addButton(hint, Pictogram::Hint);
    scoreBar_->addButton(pause_, Pictogram::Pause);
    scoreBar_->addButton(reset, Pictogram::Again);
    scoreBar_->addButton(quit, Pictogram::Quit);
}

void MainWindow::createLearnMenu() {
    QAction* set = dialogAction(tr("Set as &Homework…"), {}, this, [this] {
        ShareDialog* dialog = createShareDialog(driver_.game().setup());
        dialog->chooseHomework();
        return dialog;
    });
    const auto enable = [this, set] {
        const SharedDeck* deck = driver_.game().setup().source.deck();
        set->setEnabled(deck != nullptr && isLearnable(deck->whole()));
    };
    connect(&driver_, &GameDriver::started, set, enable);
    enable();
    const auto showBook = [this] {
        classBook().show();
        classBook().activateWindow();
    };
    QMenu* menu = menuBar()->addMenu(tr("Lea&rn"));
    menu->addActions(tutor_.menuActions);
    menu->addSeparator();
    menu->addAction(set);
    menu->addAction(tr("Class &Book…"), this, showBook);
    decks_->divertImports([this, showBook](const ImportSource& source) {
        if (!BookDialog::takes(source)) {
            return false;
        }
        showBook();
        classBook().add(source);
        return true;
    });
}

void MainWindow::createViewAndHelpMenus(Storage& storage) {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    view->addAction(tr("Si&mple Mode"), this,
                    [this] { setField(preferences_, &Preferences::isSimple, true); });
    QAction* sounds = view->addAction(tr("&Sounds"), Qt::CTRL | Qt::Key_M);
    tied(sounds, preferences_, &Preferences::playSounds);
    connect(sounds, &QAction::triggered, this, [this](bool on) {
        messenger_.remark(on ? tr("Sounds are on.") : tr("Sounds are off."));
    });
    view->addMenu(tr("Sa&y"))->addActions(questions_);
    view->addSeparator();
    view->addAction(dialogAction(tr("S&tatistics…"), Qt::CTRL | Qt::Key_I, this, [this, &storage] {
        return createStatisticsDialog(storage, driver_.game().setup(),
                                      std::bind_front(&ReviewOpener::openStored, reviews_), this);
    }));
    QAction* choices = dialogAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
                                    [this] { return createPreferencesDialog(preferences_, this); });
    choices->setMenuRole(QAction::PreferencesRole);
    view->addAction(choices);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(dialogAction(tr("&How to Play"), Qt::Key_F1, this,
                                 [this] { return new HelpDialog(this); }));
    help->addSeparator();
    help->addAction(dialogAction(tr("&About Card Match"), {}, this, [this] {
        return new QMessageBox(
            QMessageBox::NoIcon, tr("About Card Match"),
            tr("Card Match %1\n\nTurn two cards at a time, and find all the pairs.")
                .arg(QCoreApplication::applicationVersion()),
            QMessageBox::Close, this);
    }));
}

} // namespace cardmatch
