#include "main_window.h"

#include "board_view.h"
#include "built_in_art.h"
#include "game_titles.h"
#include "new_game_dialog.h"
#include "result_panel.h"
#include "score_bar.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

#include <utility>

namespace cardmatch {

MainWindow::MainWindow(const Setup& setup, Pace pace, Clock clock)
    : clock_(std::move(clock)), driver_(setup, pace, clock_),
      board_(new BoardView(std::make_shared<BuiltInArt>(), clock_, this)),
      scoreBar_(new ScoreBar(this)), games_(new QActionGroup(this)),
      dealAction_(new QAction(this)) {
    setCentralWidget(board_);
    setStatusBar(scoreBar_);
    createGameMenu();
    createHelpMenu();

    connect(board_, &BoardView::picked, &driver_, &GameDriver::flip);
    connect(&driver_, &GameDriver::started, this, &MainWindow::showStart);
    connect(&driver_, &GameDriver::happened, this, &MainWindow::showEvents);
    showStart();
    resize(sizeHint());
}

QSize MainWindow::sizeHint() const {
    return QSize(1280, 720).boundedTo(screen()->availableSize() * 0.94);
}

void MainWindow::createGameMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Game"));
    QAction* reset =
        menu->addAction(tr("&Reset"), Qt::CTRL | Qt::Key_N, &driver_, &GameDriver::reset);
    reset->setToolTip(tr("Start again with a new shuffle"));
    menu->addAction(tr("Restart This &Deal"), Qt::CTRL | Qt::Key_R, &driver_, &GameDriver::restart);
    menu->addAction(tr("&New Game…"), Qt::CTRL | Qt::Key_G, this, &MainWindow::chooseGame);
    menu->addSeparator();
    for (const Rules& rules : allRules()) {
        QAction* action = menu->addAction(GameTitles::title(rules), this, [this, &rules] {
            driver_.start({.game = std::string(rules.name), .dealNumber = randomDealNumber()});
        });
        action->setCheckable(true);
        games_->addAction(action);
    }
    menu->addSeparator();
    QAction* quit = menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    quit->setMenuRole(QAction::QuitRole);

    dealAction_->setToolTip(tr("Play a deal by its number"));
    connect(dealAction_, &QAction::triggered, this, &MainWindow::chooseGame);
    for (QAction* action : {dealAction_, reset, quit}) {
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setAutoRepeat(false);
        scoreBar_->addButton(action);
    }
}

void MainWindow::createHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Card Match"), this, [this] {
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, tr("About Card Match"),
                            tr("Card Match %1\n\nTurn two cards at a time, and find all the pairs.")
                                .arg(QCoreApplication::applicationVersion()),
                            QMessageBox::Close, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setModal(false);
        box->show();
    });
}

// Not modal, so that Reset and Quit work while it is open.
void MainWindow::chooseGame() {
    if (!newGameDialog_) {
        newGameDialog_ = new NewGameDialog(driver_.play().setup(), this);
        newGameDialog_->setAttribute(Qt::WA_DeleteOnClose);
        connect(newGameDialog_, &NewGameDialog::chosen, &driver_, &GameDriver::start);
    }
    newGameDialog_->show();
    newGameDialog_->activateWindow();
}

void MainWindow::showStart() {
    const Play& play = driver_.play();
    const QString title = GameTitles::title(play.setup().rules());
    setWindowTitle(title);
    for (QAction* game : games_->actions()) {
        game->setChecked(game->text() == title);
    }
    dealAction_->setText(tr("Deal %1").arg(play.setup().dealNumber));
    board_->showNewTable(play.table());
    scoreBar_->showPlay(play, driver_.wait());
    if (result_) {
        result_->hide();
    }
}

void MainWindow::showEvents(const Events& events) {
    board_->showTable(driver_.play().table(), driver_.wait());
    scoreBar_->showPlay(driver_.play(), driver_.wait());
    if (const auto* finished = findEvent<Finished>(events)) {
        showResult(finished->lastGuess);
    }
}

void MainWindow::showResult(Guess lastPair) {
    if (!result_) {
        result_ = new ResultPanel(clock_, board_);
        connect(result_, &ResultPanel::dismissed, &driver_, &GameDriver::reset);
    }
    const Table& table = driver_.play().table();
    board_->celebrate(lastPair);
    result_->present(
        tr("You won!"),
        tr("You found all %1 pairs in %2 guesses.").arg(table.matches).arg(table.guesses),
        {board_->card(lastPair.first), board_->card(lastPair.second)});
}

} // namespace cardmatch
