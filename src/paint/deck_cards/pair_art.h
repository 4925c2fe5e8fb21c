#pragma once

#include "card_art.h"
#include "deck.h"
#include "side_painting.h"

#include <memory>
#include <vector>

namespace cardmatch {

/// The cards of some pairs: each Face shows sideOf(pairs, face). Making it reads no file.
class PairArt final : public CardArt {
public:
    /// For `picturesKept`, see PictureSource.
    PairArt(std::vector<Pair> pairs, QStringList pictureFolders, int picturesKept = 1);

    [[nodiscard]] QSizeF shape() const override;

    /// Words and photos need no one shape, so the cards take most of any room.
    [[nodiscard]] QSizeF shapeIn(QSizeF room) const override;

    void paintBack(QPainter& painter, const QRectF& bounds) const override;

    /// A face that the pairs lack is blank.
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override;

    /// It has the same words, and blank cards in place of pictures.
    [[nodiscard]] const CardArt* standIn() const override { return standIn_.get(); }
    [[nodiscard]] int facesToDrawAhead() const override;

private:
    std::vector<Pair> pairs_;
    PictureSource pictures_;
    std::unique_ptr<const PairArt> standIn_;
};

} // namespace cardmatch
