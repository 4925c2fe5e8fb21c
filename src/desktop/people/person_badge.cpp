#include "person_badge.h"

#include <QPainter>
#include <QTextBoundaryFinder>

#include <array>

namespace cardmatch {

QIcon PersonBadge::icon(const Person& person) {
    const QString title = person.title();
    const qsizetype letter =
        QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, title).toNextBoundary();
    QPixmap badge(72, 72);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(person.color));
    painter.drawEllipse(badge.rect());
    QFont font;
    font.setBold(true);
    font.setPixelSize(44);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge.rect(), Qt::AlignCenter, title.left(letter).toUpper());
    painter.end();
    return badge;
}

// White has a contrast of at least 4.5 to 1 on each.
QColor PersonBadge::color(PersonColor color) {
    constexpr std::array<QRgb, personColors> shades{0x1d6fd1, 0xd0302b, 0x2a7d32, 0xc25400,
                                                    0x8046c8, 0x007c83, 0xcc2f83, 0x7d5540};
    return shades.at(static_cast<int>(color));
}

QString PersonBadge::colorName(PersonColor color) {
    const QStringList names{tr("Blue"),   tr("Red"),  tr("Green"), tr("Orange"),
                            tr("Purple"), tr("Teal"), tr("Pink"),  tr("Brown")};
    return names.at(static_cast<int>(color));
}

} // namespace cardmatch
