#include "card_painting.h"

#include "card_canvas.h"
#include "card_pictures.h"

#include <array>
#include <cmath>
#include <numbers>

namespace cardmatch {
namespace {

QColor withAlpha(QColor color, qreal alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

/// Paints the parts of one place. Sizes are shares of the card's width, so all scales look alike.
class PlacePainter {
public:
    PlacePainter(QPainter& painter, const QRectF& card, const TableColors& colors)
        : painter_(painter), card_(card), colors_(colors) {}

    /// Only the strip that shows below the card.
    void shadow(const QRectF& body) {
        const SavedPainter saved(painter_);
        painter_.setClipRect(QRectF(body.left(), body.bottom() - corner(), body.width(), share(1)));
        fillRounded(body.translated(0, share(0.04)), withAlpha(Qt::black, 0.12));
        fillRounded(body.translated(0, share(0.02)), withAlpha(Qt::black, 0.2));
    }

    /// A band around `body` that starts `gap` outside its edge.
    void ring(const QRectF& body, qreal gap, qreal thickness, const QColor& color) {
        const qreal out = share(gap + thickness / 2);
        painter_.setPen(QPen(color, share(thickness)));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(body.adjusted(-out, -out, out, out), corner() + out,
                                 corner() + out);
    }

    void fillRounded(const QRectF& area, const QColor& color) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawRoundedRect(area, corner(), corner());
    }

    /// Not in the color that rings a turned card.
    void pointedRing() { ring(card_, -0.01, 0.062, colors_.ink); }

    void ownerMark(Seat owner, qreal grown) {
        const QPointF half = QPointF(1, 1) * reach(0.6) * grown;
        const QPointF centre = card_.topRight() + QPointF(-reach(0.48), reach(0.48));
        paintSeatMark(painter_, {centre - half, centre + half}, owner);
    }

    /// Black on a white plate, which turns with the card.
    void number(const QRectF& body, int value) {
        const qreal side = std::min(card_.width(), card_.height());
        const QRectF plate(-0.37 * side, -0.3 * side, 0.74 * side, 0.6 * side);
        QFont font = painter_.font();
        font.setBold(true);
        font.setPixelSize(std::max(qRound(side * (value < 100 ? 0.48 : 0.33)), 1));
        const SavedPainter saved(painter_);
        painter_.translate(body.center());
        painter_.scale(body.width() / card_.width(), body.height() / card_.height());
        painter_.setPen(QPen(Qt::black, side * 0.015));
        painter_.setBrush(Qt::white);
        painter_.drawRoundedRect(plate, side * 0.14, side * 0.14);
        painter_.setFont(font);
        painter_.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, QString::number(value));
    }

    void eye() {
        const SavedPainter saved(painter_);
        const QColor ink(0x1c2530);
        const qreal radius = 0.26 * std::min(card_.width(), card_.height());
        painter_.setTransform({radius, 0, 0, radius, card_.center().x(), card_.center().y()}, true);
        painter_.setPen(QPen(ink, 0.08));
        paintDisc(painter_, {}, 1, Qt::white);
        painter_.setPen(QPen(ink, 0.13));
        painter_.drawPath(pathFrom("M-0.72,0 Q0,-0.9 0.72,0 Q0,0.9 -0.72,0"));
        paintDisc(painter_, {}, 0.2, ink);
    }

    void tick(qreal grown) {
        const qreal radius = reach(0.48) * grown;
        const QPointF centre = card_.topRight() + QPointF(-reach(0.42), reach(0.42));
        painter_.setPen(QPen(Qt::white, radius * 0.14));
        paintDisc(painter_, centre, radius, colors_.badge);
        painter_.setPen(QPen(Qt::white, radius * 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QPolygonF stroke({{-0.46, 0.02}, {-0.13, 0.36}, {0.46, -0.32}});
        painter_.drawPolyline(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(stroke));
    }

    /// A small clock face that empties as the pause runs out.
    void countdown(const QRectF& body, qreal left) {
        constexpr int fullCircle = 360 * 16;
        const qreal radius = reach(0.58);
        const QPointF centre = body.topRight() + QPointF(-reach(0.42), reach(0.42));
        painter_.setPen(QPen(colors_.highlight, radius * 0.14));
        paintDisc(painter_, centre, radius, QColor(0x22252b));
        const QPointF half(radius * 0.72, radius * 0.72);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(Qt::white);
        painter_.drawPie(QRectF(centre - half, centre + half), fullCircle / 4,
                         qRound(fullCircle * left));
    }

    /// Corner brackets in two tones: unlike the ring of an open card in shape as well as color, and
    /// plain on any table and any card.
    void focusMarks() {
        const qreal side = std::min(card_.width(), card_.height());
        const QRectF frame = card_.marginsAdded(QMarginsF() + side * 0.018);
        QPainterPath marks;
        for (const QPointF point :
             {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
            const QPointF across(std::copysign(side, frame.center().x() - point.x()), 0);
            const QPointF down(0, std::copysign(side, frame.center().y() - point.y()));
            marks.moveTo(point + 0.24 * across);
            marks.lineTo(point + 0.08 * across);
            marks.quadTo(point, point + 0.08 * down);
            marks.lineTo(point + 0.24 * down);
        }
        const qreal thickness = std::max(side * 0.035, 3.0); // Any thinner would be missed.
        painter_.strokePath(marks, QPen(Qt::black, thickness * 1.6, Qt::SolidLine, Qt::RoundCap));
        painter_.strokePath(marks, QPen(colors_.focus, thickness, Qt::SolidLine, Qt::RoundCap));
    }

    /// A hand in two tones, plain on any card. Its fingertip is near the middle of a back, and
    /// below the words of a face.
    void pointingHand(bool onFace) {
        static const QPainterPath hand = pathFrom(
            "M-0.075,0.42 L-0.075,0.075 C-0.075,-0.025 0.075,-0.025 0.075,0.075 L0.075,0.3 "
            "C0.09,0.22 0.2,0.23 0.205,0.33 C0.22,0.26 0.32,0.27 0.325,0.37 "
            "C0.34,0.31 0.44,0.32 0.44,0.42 C0.44,0.6 0.42,0.68 0.36,0.8 L0.02,0.8 "
            "C-0.06,0.7 -0.16,0.58 -0.25,0.45 C-0.3,0.37 -0.21,0.3 -0.15,0.37 L-0.075,0.46 Z");
        const qreal size =
            onFace ? (reach(1) + share(0.07)) / 0.84 : std::min(share(0.95), card_.height() * 0.72);
        const SavedPainter saved(painter_);
        painter_.translate(onFace ? QPointF(card_.center().x() - size * 0.14,
                                            card_.bottom() - reach(1) + size * 0.03)
                                  : card_.center() - size * QPointF(0.14, 0.16));
        painter_.rotate(-10);
        painter_.scale(size, size);
        painter_.setPen(
            QPen(Qt::black, onFace ? 0.07 : 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(onFace ? colors_.highlight : Qt::white);
        painter_.drawPath(hand);
    }

private:
    [[nodiscard]] qreal share(qreal part) const { return card_.width() * part; }
    [[nodiscard]] qreal reach(qreal part) const { return CardArt::markReach(card_.size()) * part; }
    [[nodiscard]] qreal corner() const { return share(CardArt::cornerShare); }

    QPainter& painter_;
    QRectF card_;
    const TableColors& colors_;
};

qreal putAside(const CardPose& pose) {
    return pose.settled * (1 - pose.won);
}

/// The card as the pose squashes, lifts and shrinks it.
QRectF posedBody(const QRectF& card, const CardPose& pose) {
    const qreal angle = std::numbers::pi * pose.turn;
    const qreal lift = pose.turn > 0 && pose.turn < 1 ? 0.07 * std::sin(angle) : 0;
    const qreal scale = 1 - 0.1 * pose.hop - 0.12 * putAside(pose) - 0.3 * pose.gone;
    QRectF body(0, 0, card.width() * std::abs(std::cos(angle)) * scale,
                card.height() * (1 + lift) * scale);
    body.moveCenter(card.center());
    return body;
}

void drawCardPicture(QPainter& painter, const QRectF& body, const QPixmap& picture, bool atRest) {
    // At rest each pixel of the picture lands on one of the screen, at any scale factor.
    if (atRest) {
        const QPoint corner = painter.deviceTransform().map(body.topLeft()).toPoint();
        const SavedPainter saved(painter);
        painter.setWorldTransform(painter.deviceTransform().inverted(), true);
        painter.drawPixmap(corner, picture);
    } else {
        painter.drawPixmap(body, picture, picture.rect());
    }
}

/// A found playing card fades a little. A deck's pictures and words keep their true colors.
qreal opacityOf(const CardLook& look, const TableColors& colors, const CardArt& art) {
    const bool fades = !art.faceScheme().empty() && !look.marks.paired;
    return std::lerp(1.0, fades ? colors.matchedOpacity : 1, putAside(look.pose)) *
           (1 - look.pose.gone);
}

void paintMarks(QPainter& painter, PlacePainter& parts, const QRectF& body, const CardLook& look) {
    const CardPose& pose = look.pose;
    const CardMarks& marks = look.marks;
    if (marks.pointedAt) {
        parts.pointedRing();
    }
    if (look.focused) {
        const SavedPainter saved(painter);
        painter.setOpacity(1);
        parts.focusMarks();
    }
    if (marks.owner && pose.ticked > 0) {
        painter.setOpacity(1);
        parts.ownerMark(*marks.owner, pose.ticked);
    } else if (const qreal grown = pose.ticked * (1 - pose.won); grown > 0 && pose.gone < 1) {
        parts.tick(grown);
    }
    if (marks.pointedAt) {
        parts.pointingHand(pose.face.has_value());
    }
    if (marks.seen) {
        parts.eye();
    }
    if (look.waitLeft && pose.turn == 1) {
        parts.countdown(body, *look.waitLeft);
    }
}

} // namespace

void paintPlace(QPainter& painter, const QRectF& slot, const QRectF& card, const CardLook& look,
                const TableColors& colors, CardPictures& pictures) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    PlacePainter parts(painter, card, colors);
    const CardPose& pose = look.pose;
    const CardMarks& marks = look.marks;
    const qreal litInset = marks.lit ? card.width() * 0.05 : 0;
    const QRectF body = posedBody(card - (QMarginsF() + litInset), pose);
    if (marks.lit) {
        painter.fillRect(slot, colors.highlight);
        parts.ring(body, -0.01, 0.03, Qt::black);
    }
    if (pose.gone > 0) {
        parts.fillRounded(card, withAlpha(Qt::black, 0.10 * pose.gone));
        parts.ring(card, -0.015, 0.015, withAlpha(colors.ink, colors.outlineOpacity * pose.gone));
    }
    if (pose.gone < 1) {
        painter.setOpacity((1 - putAside(pose)) * (1 - pose.gone));
        parts.shadow(body);
        const qreal inGuess = marks.paired ? 1 : (1 - pose.settled) * (1 - pose.won);
        if (pose.face && !pose.isWaiting && inGuess > 0) {
            painter.setOpacity(inGuess * (1 - pose.gone));
            parts.ring(body, -0.01, 0.062, pose.ticked > 0 ? colors.match : colors.highlight);
        }
        painter.setOpacity(opacityOf(look, colors, pictures.art()));
        const QSize pixels = (card.size() * painter.device()->devicePixelRatio()).toSize();
        const QPixmap picture = !pose.face && marks.hasSecondBack
                                    ? pictures.secondBack(pixels)
                                    : pictures.picture(pose.face, pixels);
        drawCardPicture(painter, body, picture, body == card && picture.size() == pixels);
        painter.setOpacity(1 - pose.gone);
        if (!pose.face && marks.number > 0) {
            parts.number(body, marks.number);
        }
        if (marks.hovered && pose.turn == 0) {
            parts.fillRounded(body, withAlpha(Qt::white, 0.16));
        } else if (marks.hovered && pose.isWaiting) {
            parts.fillRounded(body, withAlpha(colors.highlight, 0.16));
        }
    }
    paintMarks(painter, parts, body, look);
}

void paintSeatMark(QPainter& painter, const QRectF& disc, Seat seat) {
    struct SeatLook {
        std::string_view outline; ///< In a disc of radius 24.
        QRgb color;
    };
    static constexpr std::array<SeatLook, Seating::mostSeats> marks{{
        {"M0,-13 C7,-13 13,-7 13,0 C13,7 7,13 0,13 C-7,13 -13,7 -13,0 C-13,-7 -7,-13 0,-13 Z",
         0xffc53d},
        {"M-11,-11 L11,-11 L11,11 L-11,11 Z", 0x6fd0ff},
        {"M0,-15 L14,10 L-14,10 Z", 0xff94ab},
        {"M0,-17 L14,0 L0,17 L-14,0 Z", 0xb4f07a},
        {"M0,-18 L5,-6 L17,-6 L7,3 L11,15 L0,8 L-11,15 L-7,3 L-17,-6 L-5,-6 Z", 0xc4a2ff},
        {"M-5,-15 L5,-15 L5,-5 L15,-5 L15,5 L5,5 L5,15 L-5,15 L-5,5 L-15,5 L-15,-5 L-5,-5 Z",
         0xffffff},
    }};
    const SavedPainter saved(painter);
    painter.translate(disc.center());
    painter.scale(disc.width() / 48, disc.height() / 48);
    painter.setPen(QPen(Qt::white, 3));
    paintDisc(painter, {}, 24, QColor(0x1b1f27));
    painter.fillPath(pathFrom(marks.at(seat).outline), QColor(marks.at(seat).color));
}

} // namespace cardmatch
