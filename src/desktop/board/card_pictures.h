#pragma once

#include "background_work.h"
#include "card_art.h"

#include <QPixmap>

#include <deque>
#include <map>
#include <memory>
#include <optional>

namespace cardmatch {

/// A deck's pictures at the size that the board needs. Only a card that has no picture at all is
/// drawn on the caller's thread; whatever improves on a picture is drawn in the background.
class CardPictures final : public QObject {
    Q_OBJECT

public:
    /// A face, or without one the back.
    using Side = std::optional<Face>;

    explicit CardPictures(std::shared_ptr<const CardArt> art);

    void setArt(std::shared_ptr<const CardArt> art);
    [[nodiscard]] QSizeF shapeIn(QSizeF room) const { return art_->shapeIn(room); }

    /// Always the right card. Until improved() says otherwise it may have another size, for the
    /// caller to scale, or come from the art's stand-in or the art before.
    [[nodiscard]] QPixmap picture(Side side, QSize pixels);

signals:
    void improved(cardmatch::CardPictures::Side side);

private:
    struct Drawn {
        QPixmap picture;
        bool provisional = false; ///< Drawn with other art.
    };

    [[nodiscard]] bool isFinal(Side side) const;
    void startOver(QSize pixels);
    void drawNext();

    std::shared_ptr<const CardArt> art_;
    QSize pixels_;
    std::map<Side, Drawn> drawn_;
    std::deque<Side> wanted_; ///< The most urgent first.
    bool drawing_ = false;
    BackgroundWork work_;
};

} // namespace cardmatch
