#include "enlarged_words.h"

#include "card_canvas.h"

#include <algorithm>
#include <utility>

namespace cardmatch {
namespace {

/// A larger board is read from further away, so all sizes follow its shorter side.
struct SlipScale {
    explicit SlipScale(QSizeF board)
        : smallType(std::max(std::min(board.width(), board.height()) / 36, 11.0)),
          largeType(smallType * 1.7), margin(smallType * 0.7),
          largest(std::min(board.width() * 0.9, std::max(board.width(), board.height()) * 0.42),
                  board.height() * 0.42) {}

    qreal smallType;
    qreal largeType;
    qreal margin;
    QSizeF largest;
};

/// Nothing if the card's own type will do, or cannot be bettered.
std::optional<EnlargedWords::Slip> slipFor(const EnlargedWords::Subject& subject,
                                           const CardArt& art, const SlipScale& scale) {
    const auto own = subject.face ? art.wordsOn(*subject.face, subject.card.size()) : std::nullopt;
    if (!own || own->typeSize >= scale.smallType) {
        return std::nullopt;
    }
    // Lines that fill the box shrink to a block of its shape, which covers the fewest neighbours.
    const QMarginsF margins = QMarginsF() + scale.margin;
    QRectF box({}, scale.largest.shrunkBy(margins));
    box.moveCenter({});
    FittedText words(own->text, box);
    words.limitTypeSize(scale.largeType);
    if (words.typeSize() <= own->typeSize) {
        return std::nullopt;
    }
    const QRect area({}, words.inkSize().grownBy(margins).toSize());
    return EnlargedWords::Slip{area, subject.card, std::move(words)};
}

QRect movedInto(const QRect& room, QRect area) {
    area.moveTo(std::max(std::min(area.x(), room.right() + 1 - area.width()), room.x()),
                std::max(std::min(area.y(), room.bottom() + 1 - area.height()), room.y()));
    return area;
}

int overlapWith(const std::vector<QRect>& others, const QRect& area) {
    int overlap = 0;
    for (const QRect& other : others) {
        overlap += (area & other).width() * (area & other).height();
    }
    return overlap;
}

/// Touching the card, which stays in sight so that its place can be remembered.
std::vector<QRect> placesBeside(const QRect& card, QSize size, const QRect& room) {
    const QSize spare = card.size() - size;
    std::vector<QRect> places;
    for (const int halves : {1, 0, 2}) {
        const int x = card.x() + spare.width() * halves / 2;
        const int y = card.y() + spare.height() * halves / 2;
        for (const QPoint corner :
             {QPoint(x, card.y() - size.height()), QPoint(x, card.bottom() + 1),
              QPoint(card.x() - size.width(), y), QPoint(card.right() + 1, y)}) {
            places.push_back(movedInto(room, {corner, size}));
        }
    }
    return places;
}

} // namespace

EnlargedWords::EnlargedWords(QWidget* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void EnlargedWords::enlarge(const std::vector<Subject>& subjects, const std::vector<QRect>& inPlay,
                            const CardArt& art, const QColor& edge) {
    if (subjects == subjects_) {
        return;
    }
    clear();
    subjects_ = subjects;
    edge_ = edge;
    const SlipScale scale(parentWidget()->size());
    std::vector<QRect> taken;
    std::ranges::transform(subjects, std::back_inserter(taken), &Subject::card);
    const auto harm = [&](const QRect& area) {
        return std::pair(overlapWith(taken, area), overlapWith(inPlay, area));
    };
    QRect all;
    for (const Subject& subject : subjects) {
        if (auto slip = slipFor(subject, art, scale)) {
            slip->area = std::ranges::min(
                placesBeside(subject.card, slip->area.size(), subject.room), {}, harm);
            taken.push_back(slip->area);
            all |= slip->area | subject.card;
            slips_.push_back(std::move(*slip));
        }
    }
    setGeometry(all);
    setVisible(!slips_.empty());
}

void EnlargedWords::clear() {
    subjects_.clear();
    slips_.clear();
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
    for (const auto& [area, card, words] : slips_) {
        const SavedPainter saved(painter);
        const QRectF paper = QRectF(area) - (QMarginsF() + edgeWidth / 2);
        const QPoint nearest = movedInto(area, {card.center(), QSize(1, 1)}).topLeft();
        painter.fillPath(pathFrom("M0,-14 L14,0 L0,14 L-14,0 Z").translated(nearest), edge_);
        painter.drawRoundedRect(paper, corner, corner);
        painter.translate(paper.center());
        words.paint(painter, ink::black);
    }
}

} // namespace cardmatch

#include "moc_enlarged_words.cpp"
