#pragma once

#include "card_art.h"

#include <QHash>
#include <QPixmap>

#include <memory>
#include <optional>

namespace cardmatch {

/// A deck's pictures at the size that the board needs, each drawn when first asked for.
class CardPictures {
public:
    explicit CardPictures(std::shared_ptr<const CardArt> art);

    [[nodiscard]] QSizeF shape() const { return art_->shape(); }

    /// A face, or without one the back, with exactly this many pixels.
    [[nodiscard]] QPixmap picture(std::optional<Face> face, QSize pixels);

private:
    std::shared_ptr<const CardArt> art_;
    QSize pixels_;
    QHash<Face, QPixmap> drawn_;
};

} // namespace cardmatch
