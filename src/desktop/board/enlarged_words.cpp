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
    const QRectF card = subject.card;
    const auto own = subject.face ? art.wordsOn(*subject.face, card.size()) : std::nullopt;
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
    const QRectF hidden = card.adjusted(0, own->top, 0, 0);
    QRectF area({}, words.inkSize().grownBy(margins).expandedTo(hidden.size()));
    area.moveCenter(hidden.center());
    if (own->top > 0) {
        area.moveTop(hidden.top());
    }
    return EnlargedWords::Slip{area.toRect(), std::move(words)};
}

QRect movedInto(const QRect& room, QRect area) {
    area.moveTo(std::max(std::min(area.x(), room.right() + 1 - area.width()), room.x()),
                std::max(std::min(area.y(), room.bottom() + 1 - area.height()), room.y()));
    return area;
}

/// The nearest place in the room, of those that hide the least of what is `taken`.
QRect clearOf(const std::vector<QRect>& taken, const QRect& home, const QRect& room) {
    std::vector<QRect> places{movedInto(room, home)};
    for (const QRect& other : taken) {
        for (const QPoint corner :
             {QPoint(other.x() - home.width(), home.y()), QPoint(other.right() + 1, home.y()),
              QPoint(home.x(), other.y() - home.height()), QPoint(home.x(), other.bottom() + 1)}) {
            places.push_back(movedInto(room, {corner, home.size()}));
        }
    }
    return std::ranges::min(places, {}, [&](const QRect& place) {
        int hidden = 0;
        for (const QRect& other : taken) {
            hidden += (place & other).width() * (place & other).height();
        }
        return std::pair(hidden, (place.topLeft() - home.topLeft()).manhattanLength());
    });
}

} // namespace

EnlargedWords::EnlargedWords(QWidget* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void EnlargedWords::enlarge(const std::vector<Subject>& subjects, const CardArt& art,
                            const QColor& edge) {
    if (subjects == subjects_) {
        return;
    }
    clear();
    subjects_ = subjects;
    edge_ = edge;
    const SlipScale scale(parentWidget()->size());
    std::vector<QRect> taken;
    std::vector<QRect> rooms;
    for (const Subject& subject : subjects) {
        if (auto slip = slipFor(subject, art, scale)) {
            slips_.push_back(std::move(*slip));
            rooms.push_back(subject.room);
        } else {
            taken.push_back(subject.card);
        }
    }
    QRect all;
    for (std::size_t index = 0; index < slips_.size(); ++index) {
        QRect& area = slips_[index].area;
        area = clearOf(taken, area, rooms[index]);
        taken.push_back(area);
        all |= area;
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
    painter.setPen(QPen(edge_, edgeWidth));
    painter.setBrush(ink::paper);
    for (const auto& [area, words] : slips_) {
        const SavedPainter saved(painter);
        const QRectF paper = QRectF(area.translated(-pos())) - (QMarginsF() + edgeWidth / 2);
        painter.drawRoundedRect(paper, corner, corner);
        painter.translate(paper.center());
        words.paint(painter, ink::black);
    }
}

} // namespace cardmatch

#include "moc_enlarged_words.cpp"
