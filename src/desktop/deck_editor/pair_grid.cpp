#include "pair_grid.h"

#include "pair_art.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cardmatch {
namespace {

QImage thumbnailOf(const Side& side, QSize pixels, const QStringList& folders) {
    return cardImage(PairArt({{side, side}}, folders), 0, pixels);
}

constexpr int tileMargin = 8;
constexpr int tileCardGap = 4;

int labelHeightIn(const QWidget& grid) {
    return grid.fontMetrics().height() + tileMargin;
}

/// The base class paints the label.
class PairTile final : public QStyledItemDelegate {
public:
    PairTile(QListView& grid, CardThumbnails& thumbnails)
        : QStyledItemDelegate(&grid), grid_(grid), thumbnails_(thumbnails) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return grid_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor wash = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(wash, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
            wash.setAlpha(40);
            painter->setBrush(wash);
            painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 6, 6);
        }
        QStyledItemDelegate::paint(painter, labelOption(option), index);
        const int side = (option.rect.width() - tileCardGap) / 2 - tileMargin;
        const QRect first(option.rect.topLeft() + QPoint(tileMargin, tileMargin),
                          QSize(side, side));
        const auto pair = index.data(PairGrid::pairRole).value<Pair>();
        thumbnails_.paint(*painter, pair.first, first);
        thumbnails_.paint(*painter, pair.second, first.translated(side + tileCardGap, 0));
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = index.data().toString().simplified();
    }

private:
    [[nodiscard]] QStyleOptionViewItem labelOption(QStyleOptionViewItem option) const {
        option.rect.setTop(option.rect.bottom() - labelHeightIn(grid_));
        option.rect.adjust(tileMargin - 2, 0, -tileMargin, -2);
        option.state &=
            ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        return option;
    }

    QListView& grid_;
    CardThumbnails& thumbnails_;
};

} // namespace

void CardThumbnails::paint(QPainter& painter, const Side& side, const QRect& bounds) {
    const QSize pixels = bounds.size() * canvas_.devicePixelRatioF();
    const bool isText = !side.hasPicture();
    const QString key =
        QStringList{QString::number(pixels.width()), QString::number(static_cast<int>(side.kind)),
                    QString::fromStdString(side.picture), QString::fromStdString(side.sound),
                    side.showsText() ? QString::fromStdString(side.text) : QString()}
            .join('/');
    if (isText && !ready_.contains(key)) {
        ready_.insert(key, new QImage(thumbnailOf(side, pixels, {}))); // The cache owns it.
    }
    if (const QImage* image = ready_.object(key)) {
        painter.drawImage(bounds, *image);
        return;
    }
    paint(painter, Side(), bounds);
    if (pending_.size() < mostPending && !pending_.contains(key)) {
        pending_.insert(key);
        work_.run([side, pixels, folders = folders_](
                      const Cancelled&) { return thumbnailOf(side, pixels, folders); },
                  [this, key](const QImage& image) {
                      pending_.remove(key);
                      ready_.insert(key, new QImage(image));
                      canvas_.update();
                  });
    }
}

PairGrid::PairGrid(QWidget* parent) : QListView(parent) {
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setTextElideMode(Qt::ElideMiddle);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // So the tiles' width cannot oscillate.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new PairTile(*this, thumbnails_));
    setGridSize({160, 110});
}

// The tiles share the whole width.
void PairGrid::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 1;
    const int narrowest = fontMetrics().height() * 9;
    const int tile = room / std::max(1, room / narrowest);
    setGridSize({tile, (tile - tileCardGap) / 2 + labelHeightIn(*this) + 2});
    verticalScrollBar()->setSingleStep(gridSize().height() / 3);
    QListView::resizeEvent(event);
}

} // namespace cardmatch

#include "moc_pair_grid.cpp"
