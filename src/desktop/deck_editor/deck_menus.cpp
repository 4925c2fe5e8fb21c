#include "deck_menus.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "game_driver.h"

#include <QMenu>

namespace cardmatch {

DeckMenus::DeckMenus(QWidget& window, DeckShelf& shelf, const GameDriver& driver)
    : window_(window), shelf_(shelf), driver_(driver) {}

QMenu* DeckMenus::create(const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, &window_);
    menu->addActions(actions);
    connect(menu, &QMenu::aboutToShow, this,
            [this, menu, fixed = actions.size()] { listDecks(*menu, fixed); });
    return menu;
}

void DeckMenus::listDecks(QMenu& menu, qsizetype fixedActions) {
    qDeleteAll(menu.actions().mid(fixedActions));
    std::optional<bool> wasShipped;
    for (const DeckEntry& entry : shelf_.entries()) {
        if (std::exchange(wasShipped, entry.shipped) != entry.shipped && !menu.isEmpty()) {
            menu.addSeparator();
        }
        QAction* action = menu.addAction(shortLine(entry.title, menu, 50).replace('&', "&&"), this,
                                         [this, id = entry.id] { emit chosen(id); });
        if (driver_.game().setup().source.isDeck(entry.id)) {
            action->setCheckable(true);
            action->setChecked(true);
        }
    }
}

} // namespace cardmatch

#include "moc_deck_menus.cpp"
