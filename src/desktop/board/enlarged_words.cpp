#include "enlarged_words.h"

#include "card_canvas.h"

#include <utility>

namespace cardmatch {
namespace {

/// Nothing if the card's own type will do, or cannot be bettered.
std::optional<FittedText> largerWords(Face face, Extent card, const CardArt& art,
                                      const CalloutScale& scale) {
    const auto own = art.wordsOn(face, QSize(card.width, card.height));
    if (!own || own->typeSize >= scale.smallType) {
        return std::nullopt;
    }
    // Lines that fill the box shrink to a block of its shape, which covers the fewest neighbours.
    QRectF box(0, 0, scale.words.width, scale.words.height);
    box.moveCenter({});
    FittedText words(own->text, box);
    words.limitTypeSize(scale.largeType);
    return words.typeSize() > own->typeSize ? std::optional(std::move(words)) : std::nullopt;
}

} // namespace

EnlargedWords::EnlargedWords(QWidget* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void EnlargedWords::enlarge(const ShownGuess& guess, const std::vector<Place>& inSight,
                            const Table& table, const QRect& area, const CardArt& art,
                            const QColor& edge) {
    if (inSight == inSight_ && edge == edge_) {
        return;
    }
    callouts_.clear();
    inSight_ = inSight;
    edge_ = edge;
    const Viewport viewport{{area.width(), area.height()}, art.shapeRange()};
    const Extent card = Layout::of(table.grid, viewport).card;
    const CalloutScale scale = CalloutScale::of(viewport.area);
    std::vector<Callout> measured;
    for (const Place place : guess.places()) {
        if (auto words = largerWords(table.spots[place].card->face, card, art, scale)) {
            const QSize size = words->inkSize().toSize().grownBy(QMargins() + scale.margin);
            measured.push_back({place, {0, 0, size.width(), size.height()}});
            callouts_.push_back({.words = std::move(*words)});
        }
    }
    placed_ = placeCallouts(measured, placed_, inSight, table, viewport);
    QRect all;
    for (std::size_t index = 0; index < placed_.size(); ++index) {
        callouts_[index].area = rectIn(area, placed_[index].box);
        callouts_[index].card = rectIn(area, placed_[index].card);
        all |= callouts_[index].area | callouts_[index].card;
    }
    setGeometry(all);
    setVisible(!callouts_.empty());
    update();
}

void EnlargedWords::clear() {
    inSight_.clear();
    placed_.clear();
    callouts_.clear();
    hide();
}

void EnlargedWords::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal edgeWidth = 4;
    constexpr qreal corner = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-pos());
    painter.setPen(QPen(edge_, edgeWidth));
    painter.setBrush(ink::paper);
    for (const auto& [area, card, words] : callouts_) {
        const SavedPainter saved(painter);
        const QRectF paper = QRectF(area) - (QMarginsF() + edgeWidth / 2);
        const QPoint nearest(std::clamp(card.center().x(), area.left(), area.right()),
                             std::clamp(card.center().y(), area.top(), area.bottom()));
        painter.fillPath(pathFrom("M0,-14 L14,0 L0,14 L-14,0 Z").translated(nearest), edge_);
        painter.drawRoundedRect(paper, corner, corner);
        painter.translate(paper.center());
        words.paint(painter, ink::black);
    }
}

} // namespace cardmatch
