#pragma once

#include "card_art.h"
#include "deck_deal.h"
#include "fitted_text.h"

#include <QCache>
#include <QImage>
#include <QMutex>
#include <QStringList>

#include <map>
#include <memory>

namespace cardmatch {

/// The cards of some pairs: each Face shows sideOf(pairs, face). Making it reads no file.
class PairArt final : public CardArt {
public:
    enum class Names { Hidden, UnderPictures };

    /// It remembers the last `picturesKept`. A PDF holds once what is given the same QImage.
    PairArt(std::vector<Pair> pairs, QStringList mediaFolders, Names names = Names::Hidden,
            int picturesKept = 1);

    [[nodiscard]] QSizeF shape() const override { return {1, 1}; }
    [[nodiscard]] CardShape shapeRange() const override { return cardShapeFor(pairs_); }

    void paintBack(QPainter& painter, const QRectF& bounds) const override;

    /// It differs in pattern and lightness.
    void paintSecondBack(QPainter& painter, const QRectF& bounds) const override;

    /// A face that the pairs lack is blank. A photo fills its card if fillsCard() says so, and any
    /// other picture is shown whole, or as its name if it cannot be read. It is decoded in this
    /// call, so keep photos off the window's thread.
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override;

    /// Of a card that shows all of its picture, with a name under it. It reads the file.
    [[nodiscard]] QSizeF shapeAround(const Side& side) const;

    [[nodiscard]] std::optional<CardWords> wordsOn(Face face, QSizeF card) const override;

    /// It has the same words, and blank cards in place of pictures.
    [[nodiscard]] const CardArt* standIn() const override { return standIn_.get(); }
    [[nodiscard]] int facesToDrawAhead() const override {
        return 2 * static_cast<int>(pairs_.size());
    }

private:
    [[nodiscard]] Side sideShownBy(Face face) const;
    [[nodiscard]] QString pathOf(const Side& side) const; ///< Of its picture, if that is there.
    [[nodiscard]] bool paintPicture(QPainter& painter, const QRectF& card, const Side& side) const;

    /// Upright and no larger than `room` needs. It is null if it cannot be read.
    [[nodiscard]] QImage photoFor(const QString& path, QSize room) const;
    [[nodiscard]] FittedText fittedWords(const Side& side, const QRectF& card) const;
    [[nodiscard]] qreal largestTypeFor(QSizeF card) const;

    std::vector<Pair> pairs_;
    QStringList mediaFolders_;
    std::unique_ptr<const PairArt> standIn_;
    Names names_;
    mutable QMutex photosMutex_;
    mutable QCache<QString, QImage> photos_;
    mutable QMutex typesMutex_;
    mutable std::map<int, qreal> largestTypes_; ///< By the shape of the cards.
};

} // namespace cardmatch
