#pragma once

#include "background_work.h"
#include "card_art.h"

#include <QPixmap>

#include <deque>
#include <map>

namespace cardmatch {

/// The cards' pictures at the size that the board needs. Only a card that has no picture at all is
/// drawn on the caller's thread; whatever improves on a picture is drawn in the background.
class CardPictures final : public QObject {
    Q_OBJECT

public:
    /// A face, or without one the back.
    using Side = std::optional<Face>;

    /// For all faces that are drawn ahead: 32 MiB. A small board has huge cards, and few of the
    /// deck's faces, so these are drawn smaller until they are turned up.
    static constexpr int mostPixelsAhead = 8 << 20;

    explicit CardPictures(std::shared_ptr<const CardArt> art) : art_(std::move(art)) {}

    void setArt(std::shared_ptr<const CardArt> art);
    [[nodiscard]] const CardArt& art() const { return *art_; }

    /// Always the right card. Until improved() says otherwise it may have another size, for the
    /// caller to scale, or come from the art's stand-in or the art before.
    [[nodiscard]] QPixmap picture(Side side, QSize pixels);

    [[nodiscard]] QPixmap secondBack(QSize pixels);

signals:
    void improved(cardmatch::CardPictures::Side side);

private:
    struct Wanted {
        Side side;
        QSize pixels;
    };

    void startOver(QSize pixels);
    void drawNext();

    std::shared_ptr<const CardArt> art_;
    QSize pixels_;
    std::map<Side, QPixmap> drawn_;
    std::map<Side, QSize> trueSizes_; ///< Of those that were drawn with this very art.
    QPixmap secondBack_;
    std::deque<Wanted> wanted_; ///< The most urgent first.
    bool drawing_ = false;
    BackgroundWork work_;
};

} // namespace cardmatch
