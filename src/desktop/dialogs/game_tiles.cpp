#include "game_tiles.h"

#include "built_in_art.h"
#include "deck_shelf.h"
#include "qt_text.h"
#include "titles.h"

namespace cardmatch {
namespace {

constexpr int fewestTileColumns = 3;

/// Two cards that match, held like a hand.
OptionButton::Picture handOf(QSizeF shape, const auto& pair, const auto& paintCard) {
    return [=](QPainter& painter, const QRect& room) {
        constexpr qreal tilt = 6;
        const QSizeF most(0.48 * room.width(), 0.92 * room.height());
        const QSize card = shape.scaled(most, Qt::KeepAspectRatio).toSize();
        for (const int side : {-1, 1}) {
            const SavedPainter saved(painter);
            painter.translate(QRectF(room).center() + QPointF(0.5 * side * card.width(), 0));
            painter.rotate(side * tilt);
            paintCard(painter, side < 0 ? pair.first : pair.second,
                      QRect(QPoint(-card.width(), -card.height()) / 2, card));
        }
    };
}

void paintSampleFace(QPainter& painter, Face face, const QRect& card) {
    BuiltInArt().paintFace(painter, face, card);
}

} // namespace

GameTiles::GameTiles(const CardSource& current, DeckShelf& shelf, QWidget* parent)
    : OptionGroup(tr("&Game"), parent) {
    thumbnails_.setMediaFolders(shelf.folders().mediaFolders());
    for (const Rules& rules : allRules()) {
        auto* tile = new OptionButton(
            this, handOf(canvas.size(), CardSource(rules).samplePair(), paintSampleFace));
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
    const auto paintSide = std::bind_front(&CardThumbnails::paint, &thumbnails_);
    for (const DeckEntry& deck : decks) {
        auto* tile =
            new OptionButton(this, handOf({1, deckCardShape.tallest}, deck.cover, paintSide));
        tile->setAccessibleDescription(tr("Deck")); // Or the tool tip's markup would be spoken.
        add(tile, deck.title, {.deckId = deck.id}, current.isDeck(deck.id));
    }
    arrange(fewestTileColumns);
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
    connect(tile, &OptionButton::toggled, this, [=, this](bool isOn) {
        if (isOn) {
            cards_ = cards;
            chosen_ = tile;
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
