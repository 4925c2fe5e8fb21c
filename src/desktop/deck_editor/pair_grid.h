#pragma once

#include "background_work.h"
#include "deck.h"

#include <QCache>
#include <QImage>
#include <QListView>
#include <QSet>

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

private:
    static constexpr int mostKept = 600;
    static constexpr int mostPending = 8;

    QWidget& canvas_;
    QStringList folders_;
    QCache<QString, QImage> ready_{mostKept};
    QSet<QString> pending_;
    BackgroundWork work_{2};
};

/// Shows each row of a model as two cards over a line of text.
class PairGrid final : public QListView {
    Q_OBJECT

public:
    static constexpr int pairRole = Qt::UserRole; ///< A Pair.

    explicit PairGrid(QWidget* parent);

    void setMediaFolders(const QStringList& folders) { thumbnails_.setMediaFolders(folders); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    CardThumbnails thumbnails_{*viewport()};
};

} // namespace cardmatch
