#pragma once

#include "card_art.h"
#include "deck.h"
#include "side_painting.h"

#include <map>
#include <memory>
#include <vector>

namespace cardmatch {

/// The cards of some pairs: each Face shows sideOf(pairs, face). Making it reads no file.
class PairArt final : public CardArt {
public:
    enum class Names { Hidden, UnderPictures };

    /// For `picturesKept`, see PictureSource.
    PairArt(std::vector<Pair> pairs, QStringList mediaFolders, Names names = Names::Hidden,
            int picturesKept = 1);

    [[nodiscard]] QSizeF shape() const override;
    [[nodiscard]] CardShape shapeRange() const override { return deckCardShape; }

    void paintBack(QPainter& painter, const QRectF& bounds) const override;
    void paintSecondBack(QPainter& painter, const QRectF& bounds) const override;

    /// A face that the pairs lack is blank.
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override;

    [[nodiscard]] std::optional<CardWords> wordsOn(Face face, QSizeF card) const override;

    /// It has the same words, and blank cards in place of pictures.
    [[nodiscard]] const CardArt* standIn() const override { return standIn_.get(); }
    [[nodiscard]] int facesToDrawAhead() const override;

private:
    [[nodiscard]] Side sideShownBy(Face face) const;
    [[nodiscard]] SideLettering letteringOf(const Side& side, QSizeF card) const;
    [[nodiscard]] std::optional<qreal> largestTypeFor(QSizeF card) const;

    std::vector<Pair> pairs_;
    PictureSource pictures_;
    std::unique_ptr<const PairArt> standIn_;
    Names names_;
    mutable QMutex mutex_;
    mutable std::map<int, std::optional<qreal>> largestTypes_; ///< By the shape of the cards.
};

} // namespace cardmatch
