#pragma once

#include "card_button.h"
#include "card_names.h"
#include "enlargement.h"

#include <QTimer>
#include <QWidget>

namespace cardmatch {

class CardArt;
class EnlargedWords;

struct BoardLooks {
    TableColors colors;
    bool reduceMotion = false;
    bool showNumbers = false;  ///< On the backs.
    bool enlargeWords = false; ///< Those of a guess, where they are small.
    std::vector<Color> seatColors;
};

/// Shows a Table and reports which place the player picks. It holds no rules.
class BoardView final : public QWidget {
    Q_OBJECT

public:
    BoardView(std::shared_ptr<const CardArt> art, Clock clock, QWidget* parent = nullptr);

    /// Changes the art, and the shape of the cards with it. The game goes on.
    void setArt(std::shared_ptr<const CardArt> art);
    void setLooks(const BoardLooks& looks);

    /// The names are for the next table that is shown.
    void setFaceNamer(FaceNamer nameOf) { nameOf_ = std::move(nameOf); }

    /// Whether the card under the pointer lights up, as it should only while it can be picked.
    void setHoverShown(bool shown);

    /// Shows another game. Nothing of the last one stays, not even for a frame.
    void showNewTable(const Table& table);

    /// Animates to a later state of the same game.
    void showTable(const Table& table, std::optional<Wait> wait);

    /// Every card returns to full color, and takes a bow.
    void celebrate();

    /// The cards that the switch would pick, the one under a finger, and whether keys are in use.
    void showInput(std::vector<Place> lit, std::optional<Place> pressed, bool marksFocus);

    /// Puts a pointing hand on one card, or on none. It stays until it is moved or a new table
    /// shows.
    void pointAt(std::optional<Place> place);
    [[nodiscard]] std::optional<Place> pointedAt() const { return pointedAt_; }

    /// Puts an eye on the cards of a replay that the player had already seen.
    void markSeen(std::vector<Place> seen);

    void focusCard(Place place);
    void focusCurrentCard() { focusCard(cursor_.place); }
    [[nodiscard]] const FaceNamer& faceNamer() const { return nameOf_; }

    [[nodiscard]] CardButton* card(Place place) const { return cards_.at(place); }
    [[nodiscard]] std::optional<Place> placeOf(const QObject* widget) const;

    /// Moves every card to where it is at the clock's time. A timer calls it while any moves.
    void animate();

    [[nodiscard]] QSize minimumSizeHint() const override { return {360, 160}; }

signals:
    void picked(cardmatch::Place place);
    void focused(cardmatch::Place place);
    void viewportChanged(cardmatch::Viewport viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setPlaceCount(int count);
    void setCurrent(Place place);
    void hover(std::optional<Place> place);
    void nameCards();
    void markCards();
    void enlargeGuess();
    [[nodiscard]] QRect cardArea() const;
    void arrangeCards();
    void ripple();

    Clock clock_;
    CardStyle style_;
    BoardLooks looks_;
    EnlargedWords* enlarged_;
    FaceNamer nameOf_ = CardNames::playingCard;
    Table table_{Grid(1, 1)};
    std::vector<CardButton*> cards_;
    Viewport viewport_;
    Cursor cursor_;
    bool hoverShown_ = true;
    std::optional<Place> hovered_;  ///< The board keeps it, so that only one card can be.
    std::optional<Place> lookedAt_; ///< By the pointer or by the arrow keys.
    std::vector<Place> lit_;
    std::vector<Place> seen_;
    std::optional<Place> pressed_;
    std::optional<Place> pointedAt_;
    ShownGuess guess_;
    Time waitLength_{};
    Time waitEnd_{};
    QTimer frames_;
};

} // namespace cardmatch
