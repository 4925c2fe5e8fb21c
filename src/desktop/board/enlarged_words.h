#pragma once

#include "card_art.h"
#include "fitted_text.h"

#include <QWidget>

#include <vector>

namespace cardmatch {

/// Lies over a board, and repeats in large type the words of cards that are too small to read from
/// afar. Clicks go through it.
class EnlargedWords final : public QWidget {
    Q_OBJECT

public:
    /// A card that must stay in sight.
    struct Subject {
        std::optional<Face> face;
        QRect card;
        QRect room; ///< Its words stay within this.

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    /// A piece of paper just large enough for the words.
    struct Slip {
        QRect area;
        QRect card;       ///< It points at this.
        FittedText words; ///< Centred on the origin.
    };

    explicit EnlargedWords(QWidget* board);

    /// Earlier subjects get the better places. They hide as little as they can of the cards that
    /// are still `inPlay`. It does nothing if the subjects are the same as before.
    void enlarge(const std::vector<Subject>& subjects, const std::vector<QRect>& inPlay,
                 const CardArt& art, const QColor& edge);
    void clear();

    [[nodiscard]] const std::vector<Slip>& slips() const { return slips_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Subject> subjects_;
    std::vector<Slip> slips_;
    QColor edge_;
};

} // namespace cardmatch
