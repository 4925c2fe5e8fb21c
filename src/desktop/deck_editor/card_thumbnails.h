#pragma once

#include "background_work.h"
#include "deck.h"

#include <QCache>
#include <QIcon>
#include <QSet>
#include <QWidget>

namespace cardmatch {

/// Paints small cards for a widget. Pictures are decoded in the background, and only those that are
/// being painted, so scrolling past thousands costs nothing.
class CardThumbnails {
public:
    /// `canvas` is updated whenever a picture is ready.
    explicit CardThumbnails(QWidget& canvas) : canvas_(canvas) {}

    void setMediaFolders(const QStringList& folders) { folders_ = folders; }

    /// A picture is a blank card until it is ready.
    void paint(QPainter& painter, const Side& side, const QRect& bounds);

    /// Cards side by side, for an item view. It paints through this object.
    [[nodiscard]] QIcon icon(std::vector<Side> sides);

private:
    static constexpr int mostKept = 600;
    static constexpr int mostPending = 8;

    QWidget& canvas_;
    QStringList folders_;
    QCache<QString, QImage> ready_{mostKept};
    QSet<QString> pending_;
    BackgroundWork work_{2};
};

} // namespace cardmatch
