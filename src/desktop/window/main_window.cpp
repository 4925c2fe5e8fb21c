#include "main_window.h"

#include "banner.h"
#include "board_view.h"
#include "book_dialog.h"
#include "deck_maker.h"
#include "dialog_parts.h"
#include "game_ending.h"
#include "game_keeper.h"
#include "game_sounds.h"
#include "game_words.h"
#include "hint_bubble.h"
#include "hint_giver.h"
#include "link_dialog.h"
#include "narrator.h"
#include "pause.h"
#include "people_menu.h"
#include "players_editor.h"
#include "players_strip.h"
#include "print_dialog.h"
#include "qt_text.h"
#include "review_opener.h"
#include "score_bar.h"
#include "settings_keeper.h"
#include "share_dialog.h"
#include "showpiece.h"
#include "storage.h"
#include "theme.h"
#include "theme_switcher.h"
#include "titles.h"
#include "window_input.h"

#include <QKeyEvent>
#include <QMenuBar>

namespace cardmatch {

MainWindow::MainWindow(const Setup& setup, const Preferences& preferences, Storage& storage,
                       Clock clock, const DeckFolders& decks)
    : clock_(std::move(clock)), bookPath_(storage.folders().data + "/classes.cmbook"),
      preferences_(preferences), driver_(setup, preferences.pace, clock_),
      board_(new BoardView(std::make_shared<BuiltInArt>(), clock_, this)),
      themes_(new ThemeSwitcher(preferences_, driver_, decks.mediaFolders(), *board_)),
      questions_(narrate(driver_, *board_, messenger_, this)), banner_(new Banner(driver_, this)),
      players_(new PlayersStrip(driver_, this)), scoreBar_(new ScoreBar(driver_, board_, this)),
      decks_(new DeckMaker(*this, driver_, *banner_, messenger_, decks)),
      reviews_(new ReviewOpener(*this, driver_, storage,
                                std::bind_front(&MainWindow::createReplayBoard, this),
                                messenger_)) {
    celebrateWins(driver_, storage, *board_, *themes_, preferences_, messenger_, clock_);
    auto* table = new QWidget(this);
    tightColumnIn(table, {players_, board_})->setStretchFactor(board_, 1);
    setCentralWidget(new QWidget(this));
    tightColumnIn(centralWidget(), {banner_, table})->setStretchFactor(table, 1);
    setStatusBar(scoreBar_);
    QAction* hint = giveHints(driver_, *board_, messenger_);
    auto* speaker = new Speaker(this);
    playCardSounds(
        driver_, preferences_, [this] { return themes_->mediaFolders(); }, *speaker);
    connect(&driver_, &GameDriver::started, this, &MainWindow::showNewTable);
    connect(&driver_, &GameDriver::answered, this, [this](Answer answer) {
        if (answer == Answer::Review) {
            reviews_->action()->trigger();
        }
    });
    pause_ = offerPause(*this, driver_, *board_);
    connect(&driver_, &GameDriver::inputChanged, this, &MainWindow::tellWayOut);
    reportInput(*this, driver_, *board_, clock_);

    connect(board_, &BoardView::viewportChanged, &driver_, &GameDriver::fitTo);
    connect(banner_, &Banner::boardWanted, board_, &BoardView::focusCurrentCard);
    connect(banner_, &Banner::shown, &messenger_, &Messenger::say);
    connect(&messenger_, &Messenger::remarked, scoreBar_, &ScoreBar::showRemark);
    connect(&driver_, &GameDriver::pickedAlsoPair, this,
            [this] { messenger_.remark(toQt(GameWords::alsoPair())); });
    connect(&driver_, &GameDriver::rearranged, this, &MainWindow::showNewTable);
    connect(&driver_, &GameDriver::changed, this, &MainWindow::showTable);
    connect(&driver_, &GameDriver::simpleModeLeft, this,
            [this, &storage] { leaveSimpleMode(storage); });
    connect(&preferences_, &LivePreferences::changed, this, &MainWindow::applyPreferences);
    connect(speaker, &Speaker::remarked, banner_, &Banner::showNotice);
    connect(themes_, &ThemeSwitcher::fellBack, banner_, &Banner::showNotice);
    connect(&storage, &Storage::noticed, banner_, &Banner::showNotice);
    connect(&storage, &Storage::withdrawn, banner_, &Banner::withdrawNotice);
    connect(decks_, &DeckMaker::printWanted, this, [this](const SharedDeck& deck) {
        const Setup chosen{.source = deck, .dealNumber = randomDealNumber()};
        showUntilClosed(createPrintDialog(chosen, Record::dealt(chosen).cards()));
    });
    connect(decks_, &DeckMaker::shareWanted, this, [this](const SharedDeck& deck) {
        showUntilClosed(createShareDialog({.source = deck, .dealNumber = randomDealNumber()}));
    });
    resize(sizeHint());
    keepSettings(*this, preferences_, storage);
    games_ = new GameKeeper(*this, driver_, storage, *banner_, *decks_);
    tutor_ = tutorFor(*this, driver_, storage, messenger_);
    people_ = new PeopleMenu(*this, driver_, storage, messenger_);
    connect(people_, &PeopleMenu::handedOver, games_, &GameKeeper::handOver);
    connect(&storage, &Storage::peopleChanged, this, &MainWindow::applyLooks);
    connect(&driver_, &GameDriver::started, this, &MainWindow::applyLooks);
    showFoundPictures(driver_, *board_, [this] { return themes_->mediaFolders(); });
    createGameMenu(hint);
    menuBar()->addMenu(decks_->createMainMenu());
    createLearnMenu();
    createViewAndHelpMenus(storage);
    showNewTable();
    applyPreferences(preferences);
}

void MainWindow::takeUpUnfinished(bool continueLatest) {
    if (continueLatest) {
        games_->continueLatest();
    } else {
        games_->offerLatest();
    }
    decks_->offerAbandonedDraft(); // In place of a game, which the menu has too.
}

void MainWindow::dealAsLastTime() {
    games_->dealAsLastTime();
}

void MainWindow::learn() const {
    tutor_.learn();
}

void MainWindow::adoptImport(const Import& found, const QString& path) {
    themes_->setMediaFolders(decks_->shelf().folders().mediaFolders(found.staging.path()));
    decks_->offerToKeep(found, path);
    inputs_ = {path};
}

void MainWindow::openFiles(const QStringList& paths) {
    decks_->import(paths);
}

QSize MainWindow::sizeHint() const {
    return QSize(1280, 720).boundedTo(roomOnScreen(*this).size());
}

// A window that fills a television or a projector is read from afar.
void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    const double growth = std::clamp(std::min(width() / 1280.0, height() / 720.0), 1.0, 3.0);
    QFont grown = font();
    grown.setPointSizeF(std::floor(fontInfo().pointSizeF() * growth));
    for (QWidget* strip : std::initializer_list<QWidget*>{banner_, scoreBar_}) {
        strip->setFont(growth > 1 ? grown : QFont());
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::applyPreferences(const Preferences& preferences) {
    driver_.setPace(preferences.pace);
    if (preferences.isSimple != menuBar()->isHidden()) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, preferences.isSimple));
    }
    setAcceptDrops(!preferences.isSimple);
    menuBar()->setHidden(preferences.isSimple);
    scoreBar_->setHidden(preferences.isSimple);
    driver_.setSimple(preferences.isSimple);
    applyLooks();
    setPalette(TableColors::of(preferences.table).palette());
    scoreBar_->setClockShown(preferences.showClock && !preferences.isSimple);
    banner_->setOffersShown(!preferences.isSimple);
}

void MainWindow::applyLooks() {
    const Preferences& preferences = preferences_.value();
    const std::vector<Color> seatColors =
        colorsOf(withOwnColors(driver_.game().setup().players, people_->players()));
    board_->setLooks({.colors = TableColors::of(preferences.table),
                      .reduceMotion = preferences.reduceMotion,
                      .showNumbers = driver_.game().showsNumbers(),
                      .enlargeWords = true,
                      .seatColors = seatColors});
    players_->setColors(TableColors::of(preferences.table), seatColors);
}

// Among several people it stays stored, until this offer is taken: see keepSettings().
void MainWindow::leaveSimpleMode(Storage& storage) {
    preferences_.change([](Preferences& next) { next.isSimple = false; });
    if (storage.people().size() > 1 && storage.hasSimpleMode(storage.person())) {
        banner_->showOffer(tr("%1 gets simple mode again next time.").arg(storage.person().title()),
                           tr("&Turn It Off"), [this, &storage] {
                               storage.changeSettings({}, {.preferences = {.isSimple = true}});
                               banner_->withdrawOffer();
                           });
    }
}

void MainWindow::tellWayOut() {
    if (!driver_.input().tellsWayOut()) {
        delete std::exchange(wayOut_, nullptr);
    } else if (!wayOut_) {
        wayOut_ = showBubble(board_, toQt(GameWords::wayOut()));
        messenger_.say(toQt(GameWords::wayOut()));
    }
}

BoardView* MainWindow::createReplayBoard(const Record& record, QWidget* parent) const {
    auto* board = new BoardView(std::make_shared<BuiltInArt>(), clock_, parent);
    board->setLooks({.colors = TableColors::of(preferences_.value().table), .reduceMotion = true});
    board->setHoverShown(false);
    new ThemeSwitcher(preferences_, record.setup.source, record.pairs, themes_->mediaFolders(),
                      *board);
    return board;
}

QDialog* MainWindow::createPrintDialog(const Setup& setup, const Dealt& cards) {
    const auto theme = findBuiltInTheme(preferences_.value().theme);
    PrintedLook look{.mediaFolders = themes_->mediaFolders(),
                     .backsDiffer = preferences_.value().pace.backsDiffer};
    if (theme && theme->source == Theme::Source::LargeIndex) {
        look.style = BuiltInArt::Style::LargeIndex;
    }
    return cardmatch::createPrintDialog(setup, cards, look, inputs_, messenger_, this);
}

ShareDialog* MainWindow::createShareDialog(const Setup& setup) {
    const auto& unsaved = decks_->unsaved();
    auto* dialog =
        new ShareDialog(setup, decks_->shelf().folders(),
                        unsaved ? unsaved->found.staging.path() : QString(), messenger_, this);
    dialog->setInputs(inputs_);
    connect(dialog, &ShareDialog::homeworkSet, this, [this](const PageOptions& options) {
        classBook().set(options.source.deck()->whole(), options.due);
    });
    connect(dialog, &ShareDialog::linkWanted, this, [this, dialog](const PageOptions& options) {
        showUntilClosed(createLinkDialog(options, preferences_, messenger_, dialog));
    });
    return dialog;
}

// Closing only hides it, so that it goes on with what it was given.
BookDialog& MainWindow::classBook() {
    if (!classBook_) {
        classBook_ = new BookDialog(bookPath_, driver_, decks_->shelf(), messenger_, this);
    }
    return *classBook_;
}

void MainWindow::showNewTable() {
    board_->showNewTable(driver_.game().table());
    showTable();
}

void MainWindow::showTable() {
    const GameController& game = driver_.game();
    setPlainTitle(*this, toQt(GameTitles::game(game.setup())));
    board_->setHoverShown(!game.isComputersTurn());
    board_->showTable(game.table(), game.isPaused() ? std::nullopt : game.wait());
    board_->pointAt(game.pointedAt());
}

} // namespace cardmatch
