#include "deck_menus.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "game_driver.h"

#include <QFileDialog>
#include <QMenu>

namespace cardmatch {
namespace {

void openChooser(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const DeckMenus::PathsChosen& chosen) {
    auto* chooser = new QFileDialog(parent, title);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(mode);
    // Queued, so that what it opens is not hidden by the window that gets the focus back.
    QObject::connect(chooser, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    chooser->open();
}

} // namespace

DeckMenus::DeckMenus(QWidget& window, DeckShelf& shelf, const GameDriver& driver)
    : window_(window), shelf_(shelf), driver_(driver) {}

QMenu* DeckMenus::create(const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, &window_);
    menu->addActions(actions);
    connect(menu, &QMenu::aboutToShow, this,
            [this, menu, fixed = actions.size()] { listDecks(*menu, fixed); });
    return menu;
}

// No filter: the content decides how a file is read, whatever its name.
void DeckMenus::chooseFiles(QWidget* parent, const PathsChosen& chosen) {
    openChooser(parent, tr("Open a Word List, Pictures or a Deck"), QFileDialog::ExistingFiles,
                chosen);
}

void DeckMenus::chooseFolder(QWidget* parent, const PathsChosen& chosen) {
    openChooser(parent, tr("Open a Folder of Pictures"), QFileDialog::Directory, chosen);
}

void DeckMenus::listDecks(QMenu& menu, qsizetype fixedActions) {
    qDeleteAll(menu.actions().mid(fixedActions));
    const std::optional<SharedDeck>& inPlay = driver_.play().setup().deck;
    std::optional<bool> wasShipped;
    for (const DeckEntry& entry : shelf_.entries()) {
        if (std::exchange(wasShipped, entry.shipped) != entry.shipped && !menu.isEmpty()) {
            menu.addSeparator();
        }
        QAction* action = menu.addAction(shortLine(entry.title, menu, 50).replace('&', "&&"), this,
                                         [this, id = entry.id] { emit chosen(id); });
        if (inPlay && inPlay->id() == entry.id) {
            action->setCheckable(true);
            action->setChecked(true);
        }
    }
}

} // namespace cardmatch

#include "moc_deck_menus.cpp"
