#pragma once

#include "card_source.h"
#include "card_thumbnails.h"
#include "options.h"

namespace cardmatch {

class DeckShelf;

/// A picture to choose for each game and each deck, in as many columns as fit.
class GameTiles final : public OptionGroup {
    Q_OBJECT

public:
    /// What a tile stands for. A deck is not read until it is chosen.
    struct Cards {
        const Rules* rules = nullptr;
        std::string deckId;
    };

    /// `current` is chosen, and has a tile even if the library lacks it.
    GameTiles(const CardSource& current, DeckShelf& shelf, QWidget* parent);

    [[nodiscard]] const Cards& cards() const { return cards_; }
    [[nodiscard]] OptionButton* chosenTile() const { return chosen_; }

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void chosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void add(OptionButton* tile, const QString& title, const Cards& cards, bool isChosen);
    void arrange(int columns);

    CardThumbnails thumbnails_{*this};
    QList<OptionButton*> tiles_;
    OptionButton* chosen_ = nullptr;
    Cards cards_;
    int columns_ = 0;
};

} // namespace cardmatch
