#include "game_tiles.h"

#include "built_in_art.h"
#include "deck_shelf.h"
#include "qt_text.h"
#include "titles.h"

namespace cardmatch {
namespace {

constexpr int fewestTileColumns = 3;

/// Two cards that match, held like a hand.
OptionButton* sampleTile(QSizeF shape, const auto& paintCard, QWidget* parent) {
    return new OptionButton(parent, [shape, paintCard](QPainter& painter, const QRect& room) {
        constexpr qreal tilt = 6;
        const QSizeF most(0.48 * room.width(), 0.92 * room.height());
        const QSize card = shape.scaled(most, Qt::KeepAspectRatio).toSize();
        for (const int side : {-1, 1}) {
            painter.save();
            painter.translate(QRectF(room).center() + QPointF(0.5 * side * card.width(), 0));
            painter.rotate(side * tilt);
            paintCard(painter, side > 0, QRect(QPoint(-card.width(), -card.height()) / 2, card));
            painter.restore();
        }
    });
}

OptionButton* tileOf(const Rules& rules, QWidget* parent) {
    const auto paintCard = [sample = CardSource(rules).samplePair()](
                               QPainter& painter, bool isSecond, const QRect& card) {
        BuiltInArt().paintFace(painter, isSecond ? sample.second : sample.first, card);
    };
    return sampleTile(BuiltInArt().shape(), paintCard, parent);
}

OptionButton* tileOf(const Pair& cover, CardThumbnails& thumbnails, QWidget* parent) {
    const auto paintCard = [cover, &thumbnails](QPainter& painter, bool isSecond,
                                                const QRect& card) {
        thumbnails.paint(painter, isSecond ? cover.second : cover.first, card);
    };
    return sampleTile({1, deckCardShape.tallest}, paintCard, parent);
}

} // namespace

GameTiles::GameTiles(const CardSource& current, DeckShelf& shelf, QWidget* parent)
    : OptionGroup(tr("&Game"), parent) {
    thumbnails_.setMediaFolders(shelf.folders().mediaFolders());
    for (const Rules& rules : allRules()) {
        OptionButton* tile = tileOf(rules, this);
        tile->setAccessibleDescription(toQt(GameTitles::goal(rules)));
        add(tile, toQt(GameTitles::title(rules)), {.rules = &rules}, current.rules() == &rules);
    }
    std::vector<DeckEntry> decks = shelf.entries();
    if (const SharedDeck* deck = current.deck();
        deck != nullptr && std::ranges::count(decks, deck->id(), &DeckEntry::id) == 0) {
        decks.insert(decks.begin(), {.id = deck->id(),
                                     .title = toQt(deck->title()),
                                     .cover = current.samplePair().pairs.front()});
    }
    for (const DeckEntry& deck : decks) {
        add(tileOf(deck.cover, thumbnails_, this), deck.title, {.deckId = deck.id},
            current.isDeck(deck.id));
    }
    arrange(fewestTileColumns);
}

OptionButton* GameTiles::chosenTile() const {
    return *std::ranges::find_if(tiles_, &OptionButton::isChecked);
}

// The columns that there are now must not keep it from getting narrower.
QSize GameTiles::minimumSizeHint() const {
    return {1, OptionGroup::minimumSizeHint().height()};
}

void GameTiles::resizeEvent(QResizeEvent* event) {
    arrange(std::max(fewestTileColumns, width() / (8 * fontMetrics().height())));
    OptionGroup::resizeEvent(event);
}

void GameTiles::add(OptionButton* tile, const QString& title, const Cards& cards, bool isChosen) {
    tile->setCaption(title);
    tile->setToolTip("<p>" + title.toHtmlEscaped());
    if (cards.rules == nullptr) {
        tile->setAccessibleDescription(tr("Deck")); // Or the tool tip's markup would be spoken.
    }
    connect(tile, &OptionButton::toggled, this, [this, cards](bool isOn) {
        if (isOn) {
            cards_ = cards;
            emit chosen();
        }
    });
    tile->setChecked(isChosen);
    tiles_.append(tile);
}

void GameTiles::arrange(int columns) {
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    for (int index = 0; index < tiles_.size(); ++index) {
        grid().removeWidget(tiles_[index]);
        grid().addWidget(tiles_[index], index / columns, index % columns);
    }
    for (int column = 0; column < grid().columnCount(); ++column) {
        grid().setColumnStretch(column, column < columns ? 1 : 0);
    }
}

} // namespace cardmatch

#include "moc_game_tiles.cpp"
