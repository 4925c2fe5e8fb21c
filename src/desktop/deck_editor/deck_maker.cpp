#include "deck_maker.h"

#include "banner.h"
#include "dialog_action.h"
#include "dialog_parts.h"
#include "drop_target.h"
#include "file_choosers.h"
#include "game_driver.h"
#include "library_dialog.h"
#include "preview_dialog.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>

namespace cardmatch {

DeckMaker::DeckMaker(QWidget& window, GameDriver& driver, Banner& banner,
                     const DeckFolders& folders)
    : QObject(&window), window_(window), driver_(driver), banner_(banner), shelf_(folders),
      menus_(window, shelf_, driver) {
    takeDropsOn(window);
    connect(&menus_, &DeckMenus::chosen, this, &DeckMaker::playKept);
    connect(&shelf_, &DeckShelf::noticed, &banner, &Banner::showNotice);
    connect(&shelf_, &DeckShelf::stored, this, &DeckMaker::follow);
    connect(&shelf_, &DeckShelf::removed, this, &DeckMaker::leave);
    connect(&driver, &GameDriver::started, this, &DeckMaker::completeDeck);
    window.installEventFilter(this);
}

QMenu* DeckMaker::createMainMenu() {
    QList<QAction*> actions;
    const auto add = [&](const QString& text, const QKeySequence& key, const auto& act) {
        QAction* action = actions.emplace_back(new QAction(text, this));
        action->setShortcut(key);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    const PathsChosen open = std::bind_front(&DeckMaker::import, this);
    add(tr("&Open a List, Pictures or a Deck…"), Qt::CTRL | Qt::Key_O, [this, open] {
        chooseFilesToOpen(&window_, tr("Open a Word List, Pictures or a Deck"), open);
    });
    add(tr("Open a &Folder of Pictures…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [this, open] { chooseFolderToOpen(&window_, tr("Open a Folder of Pictures"), open); });
    add(tr("&Paste as Cards"), Qt::CTRL | Qt::Key_V, &DeckMaker::paste);
    QAction* editing = add(tr("&Edit This Deck…"), {}, &DeckMaker::editDeckInPlay);
    actions.append(dialogAction(tr("&Library…"), Qt::CTRL | Qt::Key_B, this,
                                [this] { return createLibrary(); }));
    const auto enable = [this, editing] {
        editing->setEnabled(driver_.play().setup().deck.has_value());
    };
    connect(&driver_, &GameDriver::started, editing, enable);
    enable();
    return menus_.create(tr("&Decks"), actions);
}

QMenu* DeckMaker::createPlayMenu() {
    return menus_.create(tr("Dec&ks"));
}

void DeckMaker::offerToKeep(const Draft& draft, const QString& path) {
    unkept_ = Unkept{draft, path, driver_.play().setup().deck.value()};
    const std::optional<Deck> present = shelf_.find(draft.id);
    const bool isKept = present && present->pairs == unkept_->deck.whole().pairs;
    QStringList parts;
    if (!isKept) {
        parts.append(
            tr("“%1” is not in your library yet.").arg(shortLine(draft.title, window_, 50)));
    }
    if (!draft.skipped.empty()) {
        parts.append(tr("%Ln thing(s) did not become a pair.", nullptr,
                        static_cast<int>(draft.skipped.size())));
    }
    if (!draft.doubts.isEmpty()) {
        parts.append(tr("Please check how it was read."));
    }
    offer_ = parts.join(' ');
    if (!offer_.isEmpty()) {
        banner_.showOffer(offer_, isKept ? tr("&Look…") : tr("Look and &Keep…"),
                          [this] { reviewUnkept(); });
    }
}

bool DeckMaker::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && !closePreviews()) {
        event->ignore();
        return true;
    }
    return QObject::eventFilter(watched, event);
}

void DeckMaker::takeDropsOn(QWidget& window) const {
    connect(new DropTarget(window, tr("Drop to make cards")), &DropTarget::dropped, this,
            &DeckMaker::import);
}

QDialog* DeckMaker::createLibrary() {
    const std::optional<SharedDeck>& inPlay = driver_.play().setup().deck;
    auto* dialog = new LibraryDialog(shelf_, inPlay ? inPlay->id() : std::string(), &window_);
    takeDropsOn(*dialog);
    connect(dialog, &LibraryDialog::said, this, &DeckMaker::said);
    connect(dialog, &LibraryDialog::playWanted, this, &DeckMaker::play);
    connect(dialog, &LibraryDialog::editWanted, this, &DeckMaker::edit);
    connect(dialog, &LibraryDialog::printWanted, this, [this](const SharedDeck& deck) {
        emit printWanted({.deck = deck, .dealNumber = randomDealNumber()});
    });
    return dialog;
}

void DeckMaker::openPreview(const std::function<void(PreviewDialog&)>& fill) {
    auto* dialog = new PreviewDialog(shelf_, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PreviewDialog::said, this, &DeckMaker::said);
    connect(dialog, &PreviewDialog::kept, this, &DeckMaker::finishKeeping);
    connect(dialog, &PreviewDialog::stayed, this, [this] { isQuitting_ = false; });
    connect(dialog, &QDialog::finished, this, [this] {
        if (std::exchange(isQuitting_, false)) {
            QMetaObject::invokeMethod(&window_, &QWidget::close, Qt::QueuedConnection);
        }
    });
    fill(*dialog);
    dialog->show();
    dialog->activateWindow();
}

void DeckMaker::import(const ImportSource& source) {
    openPreview([&](PreviewDialog& dialog) { dialog.read(source); });
}

void DeckMaker::paste() {
    if (const auto source = importSourceOf(QGuiApplication::clipboard()->mimeData())) {
        import(*source);
    } else {
        emit remarked(tr("First copy cells, a list, pictures or a folder."));
    }
}

void DeckMaker::edit(const SharedDeck& deck) {
    openPreview([&](PreviewDialog& dialog) { dialog.edit(deck.whole()); });
}

void DeckMaker::editDeckInPlay() {
    const SharedDeck deck = driver_.play().setup().deck.value();
    if (unkept_ && unkept_->deck == deck) {
        reviewUnkept();
        return;
    }
    shelf_.load(deck.id(), {this, [this, deck](const DeckShelf::Outcome& outcome) {
                                edit(outcome.deck.value_or(deck));
                            }});
}

void DeckMaker::reviewUnkept() {
    if (unkept_) {
        openPreview([this](PreviewDialog& dialog) {
            dialog.review(unkept_->draft, QStringList{unkept_->path});
        });
    }
}

void DeckMaker::finishKeeping(const DeckShelf::Outcome& outcome, bool thenPlay) {
    if (thenPlay) {
        for (LibraryDialog* library : window_.findChildren<LibraryDialog*>()) {
            library->close();
        }
        play(*outcome.deck);
    }
    if (outcome.isSurprising) {
        banner_.showNotice(outcome.message);
    } else {
        emit remarked(outcome.message);
    }
}

void DeckMaker::play(const SharedDeck& deck) {
    const Setup setup{.deck = deck, .dealNumber = randomDealNumber()};
    driver_.start(setup.withPlayersOf(driver_.play().setup()));
}

void DeckMaker::playKept(const std::string& id) {
    shelf_.load(id, {this, [this](const DeckShelf::Outcome& outcome) {
                         if (outcome.failed) {
                             banner_.showNotice(outcome.message);
                         } else {
                             play(*outcome.deck);
                         }
                     }});
}

// A saved game holds only the pairs that were dealt.
void DeckMaker::completeDeck() {
    const Record& record = driver_.play().record();
    const std::optional<SharedDeck>& deck = record.setup.deck;
    if (!deck || deck->whole().pairs != record.pairs) {
        return;
    }
    if (unkept_ && unkept_->deck == *deck) {
        driver_.updateDeck(unkept_->deck);
        return;
    }
    shelf_.load(deck->id(), {this, [this](const DeckShelf::Outcome& outcome) {
                                 if (!outcome.failed) {
                                     follow(*outcome.deck);
                                 }
                             }});
}

void DeckMaker::follow(const SharedDeck& deck) {
    if (unkept_ && unkept_->deck == deck) {
        unkept_.reset();
        if (banner_.offer() == offer_) {
            banner_.withdrawOffer();
        }
    }
    if (isInPlay(deck.id()) && deck.largestBoard() >= fewestPairs) {
        driver_.updateDeck(deck);
        emit deckUpdated();
    }
}

// The pictures of a deleted deck are gone.
void DeckMaker::leave(const std::string& id) {
    if (isInPlay(id)) {
        const Setup setup{.dealNumber = randomDealNumber()};
        driver_.start(setup.withPlayersOf(driver_.play().setup()));
    }
}

bool DeckMaker::isInPlay(const std::string& id) const {
    const std::optional<SharedDeck>& deck = driver_.play().setup().deck;
    return deck && deck->id() == id;
}

bool DeckMaker::closePreviews() {
    isQuitting_ = false;
    isQuitting_ =
        !std::ranges::all_of(window_.findChildren<PreviewDialog*>(), [](PreviewDialog* dialog) {
            return dialog->isHidden() || dialog->close();
        });
    return !isQuitting_;
}

} // namespace cardmatch

#include "moc_deck_maker.cpp"
