#include "deck_maker.h"

#include "banner.h"
#include "deck_part.h"
#include "dialog_parts.h"
#include "drop_target.h"
#include "editor_dialog.h"
#include "game_driver.h"
#include "library_dialog.h"
#include "sides.h"

#include <QMenu>

namespace cardmatch {

DeckMaker::DeckMaker(QWidget& window, GameDriver& driver, Banner& banner, Messenger& messenger,
                     const DeckFolders& folders)
    : QObject(&window), window_(window), driver_(driver), banner_(banner), messenger_(messenger),
      shelf_(folders) {
    takeDropsOn(window);
    connect(&shelf_, &DeckShelf::noticed, &banner, &Banner::showNotice);
    connect(&shelf_, &DeckShelf::stored, this, [this](const SharedDeck& deck) {
        if (unsaved_ && unsaved_->deck == deck) {
            unsaved_.reset();
            if (banner_.offer() == offerToKeep_) {
                banner_.withdrawOffer();
            }
        }
        driver_.updateDeck(deck);
    });
    connect(&shelf_, &DeckShelf::removed, this, [this](const std::string& id) {
        if (id == idInPlay()) {
            driver_.play({}); // Its pictures are gone.
        }
    });
}

/// Of the whole deck, or empty.
std::string DeckMaker::idInPlay() const {
    const SharedDeck* deck = driver_.game().setup().source.deck();
    return deck ? wholeIdOf(deck->id()) : std::string();
}

std::optional<SharedDeck> DeckMaker::wholeDeckOf(const CardSource& source) {
    if (unsaved_ && source == unsaved_->deck) {
        return unsaved_->deck;
    }
    std::optional<Deck> kept = source.deck() ? shelf_.find(source.deck()->id()) : std::nullopt;
    return kept ? std::optional(SharedDeck(std::move(*kept))) : std::nullopt;
}

void DeckMaker::offerToKeep(const Import& found, const QString& path) {
    unsaved_ = Unsaved{found, path, *driver_.game().setup().source.deck()};
    const std::optional<Deck> present = shelf_.find(found.id);
    const bool isKept = present && present->pairs == unsaved_->deck.whole().pairs;
    QStringList parts;
    if (!isKept) {
        parts.append(tr("“%1” is not in your library yet.")
                         .arg(shortLine(QString::fromStdString(found.title), banner_, 50)));
    }
    if (!found.notes.skipped.empty()) {
        parts.append(tr("%Ln thing(s) did not become a pair.", nullptr,
                        static_cast<int>(found.notes.skipped.size())));
    }
    if (!found.notes.doubts.empty()) {
        parts.append(tr("Please check how it was read."));
    }
    offerToKeep_ = parts.join(' ');
    if (!offerToKeep_.isEmpty()) {
        banner_.showOffer(offerToKeep_, isKept ? tr("&Look…") : tr("Look and &Keep…"),
                          [this] { reviewUnsaved(); });
    }
}

QMenu* DeckMaker::createMainMenu() {
    auto* menu = new QMenu(tr("&Decks"), &window_);
    const auto add = [&](const QString& text, const QKeySequence& key, const auto& act) {
        menu->addAction(commandAction(text, key, this, act));
        return menu->actions().constLast();
    };
    const PathsChosen open = std::bind_front(&DeckMaker::import, this);
    add(tr("&New Deck…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] { openEditor().start({}); });
    add(tr("&Open a List, Pictures or a Deck…"), Qt::CTRL | Qt::Key_O, [this, open] {
        chooseFilesToOpen(&window_, tr("Open a Word List, Pictures or a Deck"), open);
    });
    add(tr("Open a &Folder of Pictures…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [this, open] { chooseFolderToOpen(&window_, tr("Open a Folder of Pictures"), open); });
    add(tr("&Paste as Cards"), Qt::CTRL | Qt::Key_V, [this] {
        if (const auto source = clipboardSource()) {
            import(*source);
        } else {
            messenger_.remark(tr("First copy cells, a list, pictures or a folder."));
        }
    });
    QAction* editing = add(tr("&Edit This Deck…"), {}, [this] { editDeckInPlay(); });
    menu->addAction(dialogAction(tr("&Library…"), Qt::CTRL | Qt::Key_B, this,
                                 [this] { return createLibrary(); }));
    const auto enable = [this, editing] {
        editing->setEnabled(driver_.game().setup().source.deck() != nullptr);
    };
    connect(&driver_, &GameDriver::started, editing, enable);
    enable();
    // The library is read each time that the menu opens, and not before.
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        listDecks(*menu);
    });
    return menu;
}

void DeckMaker::listDecks(QMenu& menu) {
    const DeckShelf::Reply play{this, [this](const auto& outcome) { conclude(outcome, true); }};
    std::optional<bool> wasShipped;
    constexpr std::size_t mostListed = 5; // The library and New Game have all.
    const std::vector<DeckEntry> entries = shelf_.entries();
    for (const DeckEntry& entry : std::span(entries).first(std::min(entries.size(), mostListed))) {
        if (std::exchange(wasShipped, entry.shipped) != entry.shipped) {
            menu.addSeparator();
        }
        QAction* action = menu.addAction(shortLine(entry.title, menu, 50).replace('&', "&&"), this,
                                         [=, this] { shelf_.load(entry.id, play); });
        action->setCheckable(driver_.game().setup().source.isDeck(entry.id));
        action->setChecked(true);
    }
}

void DeckMaker::takeDropsOn(QWidget& window) {
    takeDrops(window, tr("Drop to make cards"), std::bind_front(&DeckMaker::import, this));
}

QDialog* DeckMaker::createLibrary() {
    auto* dialog = new LibraryDialog(shelf_, messenger_, idInPlay(), &window_);
    takeDropsOn(*dialog);
    connect(dialog, &LibraryDialog::playWanted, &driver_, &GameDriver::play);
    connect(dialog, &LibraryDialog::partWanted, this, [this](const SharedDeck& chosen) {
        EditorDialog& editor = openEditor();
        editor.start(Draft::of(chosen.whole()));
        editor.tell(DraftKeeper::howToPlayAPart());
    });
    connect(dialog, &LibraryDialog::newWanted, this, [this] { openEditor().start({}); });
    connect(dialog, &LibraryDialog::editWanted, this,
            [this](const SharedDeck& chosen) { openEditor().start(Draft::of(chosen.whole())); });
    connect(dialog, &LibraryDialog::printWanted, this, &DeckMaker::printWanted);
    connect(dialog, &LibraryDialog::shareWanted, this, &DeckMaker::shareWanted);
    return dialog;
}

EditorDialog& DeckMaker::openEditor(const QString& draftId) {
    auto* dialog = new EditorDialog(shelf_, messenger_, &window_, draftId);
    connect(&dialog->keeper(), &DraftKeeper::finished, this, &DeckMaker::conclude);
    showUntilClosed(dialog);
    return *dialog;
}

void DeckMaker::import(const ImportSource& source) {
    if (!divert_ || !divert_(source)) {
        openEditor().importer().add(source);
    }
}

void DeckMaker::offerAbandonedDraft() {
    const auto resume = [this] { // Another window may have taken it meanwhile.
        if (auto found = shelf_.findAbandonedDraft()) {
            openEditor(found->first).start(std::move(found->second));
            QMetaObject::invokeMethod(this, &DeckMaker::offerAbandonedDraft, Qt::QueuedConnection);
        }
    };
    if (const auto found = shelf_.findAbandonedDraft()) {
        const QString title = shortLine(QString::fromStdString(found->second.title()), banner_, 50);
        banner_.showOffer(tr("You have an unfinished deck: “%1”.").arg(title), tr("&Continue"),
                          resume);
    }
}

void DeckMaker::editDeckInPlay() {
    const SharedDeck deck = *driver_.game().setup().source.deck();
    if (unsaved_ && unsaved_->deck == deck) {
        reviewUnsaved();
        return;
    }
    const auto edit = [this, deck](const DeckShelf::Outcome& outcome) {
        Deck edited = outcome.deck.value_or(deck).whole();
        if (isPartId(edited.id)) { // Its whole is gone, so it can become a deck of its own.
            edited.id = idOfPairs(edited.pairs);
        }
        openEditor().start(Draft::of(edited));
    };
    shelf_.load(idInPlay(), {this, edit});
}

void DeckMaker::reviewUnsaved() {
    if (unsaved_) {
        openEditor().importer().review(unsaved_->found, QStringList{unsaved_->path});
    }
}

void DeckMaker::conclude(const DeckShelf::Outcome& outcome, bool thenPlay) {
    if (thenPlay && outcome.deck) {
        std::ranges::for_each(window_.findChildren<LibraryDialog*>(), &QWidget::close);
        driver_.play(*outcome.deck);
    }
    if (outcome.isSurprising || outcome.failed) {
        banner_.showNotice(outcome.message);
    } else if (!outcome.message.isEmpty()) {
        messenger_.remark(outcome.message);
    }
}

} // namespace cardmatch
