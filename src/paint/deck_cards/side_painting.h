#pragma once

#include "card_art.h"
#include "deck.h"

#include <QCache>
#include <QImage>
#include <QMutex>
#include <QRectF>
#include <QStringList>

#include <optional>

class QPainter;

namespace cardmatch {

/// Finds and decodes a deck's pictures. Several threads may use it at once.
class PictureSource {
public:
    /// It remembers the last `kept` pictures. A PDF holds once what is given the same QImage.
    explicit PictureSource(QStringList folders, int kept = 1)
        : folders_(std::move(folders)), recent_(kept) {}

    /// The file in the first folder that has it, or an empty path.
    [[nodiscard]] QString find(const QString& name) const;

    /// The whole picture, upright and no larger than `room`. It is null if it cannot be read.
    [[nodiscard]] QImage decode(const QString& path, QSize room) const;

private:
    QStringList folders_;
    mutable QMutex mutex_;
    mutable QCache<QString, QImage> recent_;
};

/// The shape of a deck's cards where nothing calls for another.
inline constexpr QSizeF usualSideShape{1, 1};

struct SideLettering {
    bool namesPictures = false;       ///< A picture has its name under it.
    std::optional<qreal> largestType; ///< See evenTypeSize().
};

/// The largest type for any of these pairs' words, on cards so many widths tall.
[[nodiscard]] qreal evenTypeSize(std::span<const Pair> pairs, qreal tallness);

/// Paints a side as a card that fills `bounds`, which may have any shape. A picture is shown whole,
/// or as its name if it cannot be read. It is decoded in this call, so keep photos off the window's
/// thread. Any thread may call it.
void paintSide(QPainter& painter, const Side& side, const QRectF& bounds,
               const QStringList& mediaFolders);
void paintSide(QPainter& painter, const Side& side, const QRectF& bounds,
               const PictureSource& pictures, const SideLettering& lettering = {});

/// The words that paintSide() gives a card of this size. A picture's mere name does not count.
[[nodiscard]] std::optional<CardWords> wordsOnSide(const Side& side, QSizeF size,
                                                   const SideLettering& lettering);

/// The back of all such cards, and one for second sides that differs in pattern and lightness.
void paintSideBack(QPainter& painter, const QRectF& bounds);
void paintSecondSideBack(QPainter& painter, const QRectF& bounds);

/// What the deck's author calls a side.
[[nodiscard]] QString spokenName(const Side& side);

} // namespace cardmatch
