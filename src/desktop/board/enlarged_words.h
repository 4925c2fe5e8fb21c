#pragma once

#include "card_art.h"
#include "enlargement.h"
#include "fitted_text.h"

#include <QWidget>

namespace cardmatch {

[[nodiscard]] inline QRect rectIn(const QRect& area, const Box& box) {
    return {area.x() + box.x, area.y() + box.y, box.width, box.height};
}

/// Lies over a board, and repeats in large type the words of cards that are too small to read from
/// afar. Clicks go through it.
class EnlargedWords final : public QWidget {
    Q_OBJECT

public:
    /// A piece of paper just large enough for the words.
    struct Paper {
        QRect area;
        QRect card;       ///< It points at this.
        FittedText words; ///< Centred on the origin.
    };

    explicit EnlargedWords(QWidget* board);

    /// For a table that is laid out in `area` of the board. It does nothing if the cards are the
    /// same as before.
    void enlarge(const ShownGuess& guess, const std::vector<Place>& inSight, const Table& table,
                 const QRect& area, const CardArt& art, const QColor& edge);
    void clear();

    [[nodiscard]] const std::vector<Paper>& callouts() const { return callouts_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Place> inSight_;
    std::vector<Callout> placed_;
    std::vector<Paper> callouts_;
    QColor edge_;
};

} // namespace cardmatch
