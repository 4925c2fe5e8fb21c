#include "deck_maker.h"

#include "banner.h"
#include "dialog_parts.h"
#include "drop_target.h"
#include "game_driver.h"
#include "library_dialog.h"
#include "preview_dialog.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>

namespace cardmatch {

DeckMaker::DeckMaker(QWidget& window, GameDriver& driver, Banner& banner, Messenger& messenger,
                     const DeckFolders& folders)
    : QObject(&window), window_(window), driver_(driver), banner_(banner), messenger_(messenger),
      shelf_(folders), inPlay_(driver, shelf_, banner), menus_(window, shelf_, driver) {
    takeDropsOn(window);
    connect(&menus_, &DeckMenus::chosen, &inPlay_, &DeckInPlay::playKept);
    connect(&shelf_, &DeckShelf::noticed, &banner, &Banner::showNotice);
    connect(&inPlay_, &DeckInPlay::reviewWanted, this, &DeckMaker::reviewUnsaved);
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
        editing->setEnabled(driver_.game().setup().source.deck() != nullptr);
    };
    connect(&driver_, &GameDriver::started, editing, enable);
    enable();
    return menus_.create(tr("&Decks"), actions);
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
    const SharedDeck* deck = driver_.game().setup().source.deck();
    auto* dialog =
        new LibraryDialog(shelf_, messenger_, deck ? deck->id() : std::string(), &window_);
    takeDropsOn(*dialog);
    connect(dialog, &LibraryDialog::playWanted, &driver_, &GameDriver::play);
    connect(dialog, &LibraryDialog::editWanted, this, &DeckMaker::edit);
    connect(dialog, &LibraryDialog::printWanted, this, [this](const SharedDeck& chosen) {
        emit printWanted({.source = chosen, .dealNumber = randomDealNumber()});
    });
    connect(dialog, &LibraryDialog::shareWanted, this, [this](const SharedDeck& chosen) {
        emit shareWanted({.source = chosen, .dealNumber = randomDealNumber()});
    });
    return dialog;
}

void DeckMaker::openPreview(const std::function<void(PreviewDialog&)>& fill) {
    auto* dialog = new PreviewDialog(shelf_, messenger_, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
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
        messenger_.remark(tr("First copy cells, a list, pictures or a folder."));
    }
}

void DeckMaker::edit(const SharedDeck& deck) {
    openPreview([&](PreviewDialog& dialog) { dialog.edit(deck.whole()); });
}

void DeckMaker::editDeckInPlay() {
    const SharedDeck deck = *driver_.game().setup().source.deck();
    if (inPlay_.unsaved() && inPlay_.unsaved()->deck == deck) {
        reviewUnsaved();
        return;
    }
    shelf_.load(deck.id(), {this, [this, deck](const DeckShelf::Outcome& outcome) {
                                edit(outcome.deck.value_or(deck));
                            }});
}

void DeckMaker::reviewUnsaved() {
    if (inPlay_.unsaved()) {
        openPreview([this](PreviewDialog& dialog) {
            dialog.review(inPlay_.unsaved()->draft, QStringList{inPlay_.unsaved()->path});
        });
    }
}

void DeckMaker::finishKeeping(const DeckShelf::Outcome& outcome, bool thenPlay) {
    if (thenPlay) {
        for (LibraryDialog* library : window_.findChildren<LibraryDialog*>()) {
            library->close();
        }
        driver_.play(*outcome.deck);
    }
    if (outcome.isSurprising) {
        banner_.showNotice(outcome.message);
    } else {
        messenger_.remark(outcome.message);
    }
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
