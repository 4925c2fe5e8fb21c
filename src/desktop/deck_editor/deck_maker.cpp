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
      shelf_(folders), inPlay_(driver, shelf_, banner) {
    takeDropsOn(window);
    connect(&shelf_, &DeckShelf::noticed, &banner, &Banner::showNotice);
    connect(&inPlay_, &DeckInPlay::reviewWanted, this, &DeckMaker::reviewUnsaved);
    window.installEventFilter(this);
}

QMenu* DeckMaker::createMainMenu() {
    auto* menu = new QMenu(tr("&Decks"), &window_);
    const auto add = [&](const QString& text, const QKeySequence& key, const auto& act) {
        menu->addAction(commandAction(text, key, this, act));
        return menu->actions().constLast();
    };
    const PathsChosen open = std::bind_front(&DeckMaker::import, this);
    add(tr("&New Deck…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] { startBlank(); });
    add(tr("&Open a List, Pictures or a Deck…"), Qt::CTRL | Qt::Key_O, [this, open] {
        chooseFilesToOpen(&window_, tr("Open a Word List, Pictures or a Deck"), open);
    });
    add(tr("Open a &Folder of Pictures…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [this, open] { chooseFolderToOpen(&window_, tr("Open a Folder of Pictures"), open); });
    add(tr("&Paste as Cards"), Qt::CTRL | Qt::Key_V, [this] { paste(); });
    QAction* editing = add(tr("&Edit This Deck…"), {}, [this] { editDeckInPlay(); });
    menu->addAction(dialogAction(tr("&Library…"), Qt::CTRL | Qt::Key_B, this,
                                 [this] { return createLibrary(); }));
    const auto enable = [this, editing] {
        editing->setEnabled(driver_.game().setup().source.deck() != nullptr);
    };
    connect(&driver_, &GameDriver::started, editing, enable);
    enable();
    inPlay_.offerDecksIn(menu);
    return menu;
}

// The window closes only after its editors.
bool DeckMaker::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close) {
        return false;
    }
    isQuitting_ = false;
    isQuitting_ =
        !std::ranges::all_of(window_.findChildren<EditorDialog*>(), [](EditorDialog* dialog) {
            return dialog->isHidden() || dialog->close();
        });
    event->setAccepted(!isQuitting_);
    return isQuitting_;
}

void DeckMaker::takeDropsOn(QWidget& window) const {
    connect(new DropTarget(window, tr("Drop to make cards")), &DropTarget::dropped, this,
            &DeckMaker::import);
}

QDialog* DeckMaker::createLibrary() {
    const SharedDeck* deck = driver_.game().setup().source.deck();
    auto* dialog = new LibraryDialog(shelf_, messenger_,
                                     deck ? wholeIdOf(deck->id()) : std::string(), &window_);
    takeDropsOn(*dialog);
    connect(dialog, &LibraryDialog::playWanted, &driver_, &GameDriver::play);
    connect(dialog, &LibraryDialog::partWanted, this, [this](const SharedDeck& chosen) {
        openEditor([&](EditorDialog& editor) {
            editor.start(Draft::of(chosen.whole()));
            editor.explainParts();
        });
    });
    connect(dialog, &LibraryDialog::newWanted, this, &DeckMaker::startBlank);
    connect(dialog, &LibraryDialog::editWanted, this, &DeckMaker::edit);
    connect(dialog, &LibraryDialog::printWanted, this, &DeckMaker::printWanted);
    connect(dialog, &LibraryDialog::shareWanted, this, &DeckMaker::shareWanted);
    return dialog;
}

void DeckMaker::openEditor(const std::function<void(EditorDialog&)>& fill, const QString& draftId) {
    auto* dialog = new EditorDialog(shelf_, messenger_, &window_, draftId);
    connect(dialog->keeper(), &DraftKeeper::kept, this, &DeckMaker::finishKeeping);
    connect(dialog, &EditorDialog::partWanted, this, &DeckMaker::play);
    connect(dialog->keeper(), &DraftKeeper::stayed, this, [this] { isQuitting_ = false; });
    connect(dialog, &QDialog::finished, this, [this] {
        if (std::exchange(isQuitting_, false)) {
            QMetaObject::invokeMethod(&window_, &QWidget::close, Qt::QueuedConnection);
        }
    });
    fill(*dialog);
    showUntilClosed(dialog);
}

void DeckMaker::import(const ImportSource& source) {
    if (!divert_ || !divert_(source)) {
        openEditor([&](EditorDialog& dialog) { dialog.read(source); });
    }
}

void DeckMaker::offerAbandonedDraft() {
    const auto resume = [this] { // Another window may have taken it meanwhile.
        if (auto found = shelf_.findAbandonedDraft()) {
            openEditor([&](EditorDialog& dialog) { dialog.start(std::move(found->second)); },
                       found->first);
            QMetaObject::invokeMethod(this, &DeckMaker::offerAbandonedDraft, Qt::QueuedConnection);
        }
    };
    if (const auto found = shelf_.findAbandonedDraft()) {
        const QString title = shortLine(QString::fromStdString(found->second.title()), banner_, 50);
        banner_.showOffer(tr("You have an unfinished deck: “%1”.").arg(title), tr("&Continue"),
                          resume);
    }
}

void DeckMaker::startBlank() {
    openEditor([](EditorDialog& dialog) { dialog.start({}); });
}

void DeckMaker::paste() {
    if (const auto source = clipboardSource()) {
        import(*source);
    } else {
        messenger_.remark(tr("First copy cells, a list, pictures or a folder."));
    }
}

void DeckMaker::edit(const SharedDeck& deck) {
    openEditor([&](EditorDialog& dialog) { dialog.start(Draft::of(deck.whole())); });
}

void DeckMaker::editDeckInPlay() {
    const SharedDeck deck = *driver_.game().setup().source.deck();
    if (inPlay_.unsaved() && inPlay_.unsaved()->deck == deck) {
        reviewUnsaved();
        return;
    }
    shelf_.load(
        wholeIdOf(deck.id()),
        {this, [this, deck](const DeckShelf::Outcome& outcome) {
             Deck edited = outcome.deck.value_or(deck).whole();
             if (isPartId(edited.id)) { // Its whole is gone, so it can become a deck of its own.
                 edited.id = idOfPairs(edited.pairs);
             }
             edit(SharedDeck(std::move(edited)));
         }});
}

void DeckMaker::reviewUnsaved() {
    if (inPlay_.unsaved()) {
        openEditor([this](EditorDialog& dialog) {
            dialog.review(inPlay_.unsaved()->found, QStringList{inPlay_.unsaved()->path});
        });
    }
}

void DeckMaker::play(const SharedDeck& deck) {
    for (LibraryDialog* library : window_.findChildren<LibraryDialog*>()) {
        library->close();
    }
    driver_.play(deck);
}

void DeckMaker::finishKeeping(const DeckShelf::Outcome& outcome, bool thenPlay) {
    if (thenPlay) {
        play(*outcome.deck);
    }
    if (outcome.isSurprising) {
        banner_.showNotice(outcome.message);
    } else {
        messenger_.remark(outcome.message);
    }
}

} // namespace cardmatch

#include "moc_deck_maker.cpp"
