#include "card_painting.h"

#include "card_canvas.h"
#include "card_pictures.h"

#include <cmath>
#include <numbers>

namespace cardmatch {
namespace {

QColor withAlpha(QColor color, qreal alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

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

/// Paints the parts of one place. Sizes are shares of the card's width, so all scales look alike.
struct PlacePainter {
    QPainter& painter;
    QRectF card;
    const TableColors& colors;

    [[nodiscard]] qreal share(qreal part) const { return card.width() * part; }
    [[nodiscard]] qreal reach(qreal part) const { return CardArt::markReach(card.size()) * part; }
    [[nodiscard]] qreal corner() const { return share(CardArt::cornerShare); }

    /// Only the strip that shows below the card.
    void shadow(const QRectF& body) const {
        const SavedPainter saved(painter);
        painter.setClipRect(QRectF(body.left(), body.bottom() - corner(), body.width(), share(1)));
        fillRounded(body.translated(0, share(0.04)), withAlpha(Qt::black, 0.12));
        fillRounded(body.translated(0, share(0.02)), withAlpha(Qt::black, 0.2));
    }

    /// A band around `body` that starts `gap` outside its edge.
    void ring(const QRectF& body, qreal gap, qreal thickness, const QColor& color) const {
        const qreal out = share(gap + thickness / 2);
        painter.setPen(QPen(color, share(thickness)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(body.adjusted(-out, -out, out, out), corner() + out,
                                corner() + out);
    }

    void fillRounded(const QRectF& area, const QColor& color) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(area, corner(), corner());
    }

    void ownerMark(Seat owner, Color color, qreal grown) const {
        const QPointF half = QPointF(1, 1) * reach(0.6) * grown;
        const QPointF centre = card.topRight() + QPointF(-reach(0.48), reach(0.48));
        paintSeatMark(painter, {centre - half, centre + half}, owner, color);
    }

    /// Black on a white plate, which turns with the card.
    void number(const QRectF& body, int value) const {
        const qreal side = std::min(card.width(), card.height());
        const QRectF plate(-0.37 * side, -0.3 * side, 0.74 * side, 0.6 * side);
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(std::max(qRound(side * (value < 100 ? 0.48 : 0.33)), 1));
        const SavedPainter saved(painter);
        painter.translate(body.center());
        painter.scale(body.width() / card.width(), body.height() / card.height());
        painter.setPen(QPen(Qt::black, side * 0.015));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(plate, side * 0.14, side * 0.14);
        painter.setFont(font);
        painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, QString::number(value));
    }

    void eye() const {
        const SavedPainter saved(painter);
        const QColor ink(0x1c2530);
        const qreal radius = 0.26 * std::min(card.width(), card.height());
        painter.setTransform({radius, 0, 0, radius, card.center().x(), card.center().y()}, true);
        painter.setPen(QPen(ink, 0.08));
        paintDisc(painter, {}, 1, Qt::white);
        painter.setPen(QPen(ink, 0.13));
        painter.drawPath(pathFrom("M-0.72,0 Q0,-0.9 0.72,0 Q0,0.9 -0.72,0"));
        paintDisc(painter, {}, 0.2, ink);
    }

    void tick(qreal grown) const {
        const qreal radius = reach(0.48) * grown;
        const QPointF centre = card.topRight() + QPointF(-reach(0.42), reach(0.42));
        painter.setPen(QPen(Qt::white, radius * 0.14));
        paintDisc(painter, centre, radius, colors.badge);
        painter.setPen(QPen(Qt::white, radius * 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QPolygonF stroke({{-0.46, 0.02}, {-0.13, 0.36}, {0.46, -0.32}});
        painter.drawPolyline(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(stroke));
    }

    /// A small clock face that empties as the pause runs out.
    void countdown(const QRectF& body, qreal left) const {
        constexpr int fullCircle = 360 * 16;
        const qreal radius = reach(0.58);
        const QPointF centre = body.topRight() + QPointF(-reach(0.42), reach(0.42));
        painter.setPen(QPen(colors.highlight, radius * 0.14));
        paintDisc(painter, centre, radius, QColor(0x22252b));
        const QPointF half(radius * 0.72, radius * 0.72);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawPie(QRectF(centre - half, centre + half), fullCircle / 4,
                        qRound(fullCircle * left));
    }

    /// Corner brackets in two tones: unlike the ring of an open card in shape as well as color, and
    /// plain on any table and any card.
    void focusMarks() const {
        const qreal side = std::min(card.width(), card.height());
        const QRectF frame = card.marginsAdded(QMarginsF() + side * 0.018);
        QPainterPath marks;
        for (const QPointF point :
             {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
            const QPointF across(std::copysign(side, frame.center().x() - point.x()), 0);
            const QPointF down(0, std::copysign(side, frame.center().y() - point.y()));
            marks.moveTo(point + 0.3 * across);
            marks.lineTo(point + 0.08 * across);
            marks.quadTo(point, point + 0.08 * down);
            marks.lineTo(point + 0.3 * down);
        }
        const qreal thickness = 2.5 + side * 0.025; // Small cards need it most.
        painter.strokePath(marks, QPen(Qt::black, thickness * 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(marks, QPen(colors.focus, thickness, Qt::SolidLine, Qt::RoundCap));
    }

    /// A hand in two tones, plain on any card. Its fingertip is near the middle of a back, and
    /// below the words of a face.
    void pointingHand(bool onFace) const {
        const qreal size =
            onFace ? (reach(1) + share(0.07)) / 0.84 : std::min(share(0.95), card.height() * 0.72);
        const QPointF fingertip = onFace ? QPointF(card.center().x() - size * 0.14,
                                                   card.bottom() - reach(1) + size * 0.03)
                                         : card.center() - size * QPointF(0.14, 0.16);
        paintHand(painter, fingertip, size, onFace ? colors.highlight : Qt::white);
    }

    void marksOf(const CardLook& look, const QRectF& body) const {
        const auto& [pose, waitLeft, marks, focused] = look;
        if (marks.pointedAt) {
            ring(card, -0.01, 0.062, colors.ink); // Not the color that rings a turned card.
        }
        if (focused) {
            const SavedPainter saved(painter);
            painter.setOpacity(1);
            focusMarks();
        }
        if (marks.owner && pose.ticked > 0) {
            painter.setOpacity(1);
            ownerMark(*marks.owner, marks.ownersColor, pose.ticked);
        } else if (const qreal grown = pose.ticked * (1 - pose.won); grown > 0 && pose.gone < 1) {
            tick(grown);
        }
        if (marks.pointedAt) {
            pointingHand(pose.face.has_value() || marks.number > 0);
        }
        if (marks.seen) {
            eye();
        }
        if (waitLeft && pose.turn == 1) {
            countdown(body, *waitLeft);
        }
    }
};

} // namespace

void paintPlace(QPainter& painter, const QRectF& slot, const QRectF& card, const CardLook& look,
                const TableColors& colors, CardPictures& pictures) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const PlacePainter parts{painter, card, colors};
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
    if (pose.gone == 1) {
        parts.marksOf(look, body);
        return;
    }
    painter.setOpacity((1 - putAside(pose)) * (1 - pose.gone));
    parts.shadow(body);
    const qreal inGuess = marks.paired ? 1 : (1 - pose.settled) * (1 - pose.won);
    if (pose.face && !pose.isWaiting && inGuess > 0) {
        painter.setOpacity(inGuess * (1 - pose.gone));
        parts.ring(body, -0.01, 0.062, pose.ticked > 0 ? colors.match : colors.highlight);
    }
    // A found playing card fades a little. A deck's pictures and words keep their true colors.
    const bool fades = !pictures.art().faceScheme().empty() && !marks.paired;
    painter.setOpacity(std::lerp(1.0, fades ? colors.matchedOpacity : 1, putAside(pose)) *
                       (1 - pose.gone));
    const QSize pixels = (card.size() * painter.device()->devicePixelRatio()).toSize();
    const QPixmap picture = !pose.face && marks.hasSecondBack ? pictures.secondBack(pixels)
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
    parts.marksOf(look, body);
}

void paintHand(QPainter& painter, QPointF fingertip, qreal size, const QColor& color) {
    static const QPainterPath hand =
        pathFrom("M-0.075,0.42 L-0.075,0.075 C-0.075,-0.025 0.075,-0.025 0.075,0.075 L0.075,0.3 "
                 "C0.09,0.22 0.2,0.23 0.205,0.33 C0.22,0.26 0.32,0.27 0.325,0.37 "
                 "C0.34,0.31 0.44,0.32 0.44,0.42 C0.44,0.6 0.42,0.68 0.36,0.8 L0.02,0.8 "
                 "C-0.06,0.7 -0.16,0.58 -0.25,0.45 C-0.3,0.37 -0.21,0.3 -0.15,0.37 L-0.075,0.46 Z");
    const SavedPainter saved(painter);
    painter.translate(fingertip);
    painter.rotate(-10);
    painter.scale(size, size);
    painter.setPen(QPen(Qt::black, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.drawPath(hand);
}

void paintSeatMark(QPainter& painter, const QRectF& disc, Seat seat, Color color) {
    // In a disc of radius 24.
    static constexpr std::array<std::string_view, Seating::mostSeats> outlines{
        "M0,-13 C7,-13 13,-7 13,0 C13,7 7,13 0,13 C-7,13 -13,7 -13,0 C-13,-7 -7,-13 0,-13 Z",
        "M-11,-11 L11,-11 L11,11 L-11,11 Z",
        "M0,-15 L14,10 L-14,10 Z",
        "M0,-17 L14,0 L0,17 L-14,0 Z",
        "M0,-18 L5,-6 L17,-6 L7,3 L11,15 L0,8 L-11,15 L-7,3 L-17,-6 L-5,-6 Z",
        "M-5,-15 L5,-15 L5,-5 L15,-5 L15,5 L5,5 L5,15 L-5,15 L-5,5 L-15,5 L-15,-5 L-5,-5 Z"};
    const SavedPainter saved(painter);
    painter.translate(disc.center());
    painter.scale(disc.width() / 48, disc.height() / 48);
    painter.setPen(QPen(Qt::white, 3));
    paintDisc(painter, {}, 24, QColor(shadeOf(color)));
    painter.fillPath(pathFrom(outlines.at(seat)), Qt::white);
}

} // namespace cardmatch
