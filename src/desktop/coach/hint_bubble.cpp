#include "hint_bubble.h"

#include "dialog_parts.h"

#include <QStyle>

#include <algorithm>
#include <vector>

namespace cardmatch {
namespace {

void placeBubble(QLabel* bubble, const QList<QPointer<QWidget>>& keepClear) {
    const QRect area = bubble->parentWidget()->rect().adjusted(8, 4, -8, -4);
    QFont large = bubble->parentWidget()->font();
    large.setPixelSize(std::max(QFontInfo(large).pixelSize() * 8 / 7, area.height() / 36));
    bubble->setFont(large);

    const int oneLine = bubble->fontMetrics().horizontalAdvance(bubble->text());
    const int wide = std::min(oneLine + 2 * bubble->contentsMargins().left() + 4, area.width());
    const QSize size(wide, bubble->heightForWidth(wide));
    QList<QRect> choices;
    for (const Qt::Alignment across : {Qt::AlignHCenter, Qt::AlignLeft, Qt::AlignRight}) {
        for (const Qt::Alignment edge : {Qt::AlignBottom, Qt::AlignTop}) {
            choices << QStyle::alignedRect(bubble->layoutDirection(), across | edge, size, area);
        }
    }
    bubble->setGeometry(std::ranges::min(choices, {}, [&](const QRect& choice) {
        std::vector<int> covered;
        for (const auto& widget : keepClear) {
            const QRect overlap = widget ? choice & widget->geometry() : QRect();
            covered.push_back(overlap.width() * overlap.height());
        }
        return covered;
    }));
}

} // namespace

QWidget* showBubble(QWidget* parent, const QString& sentence,
                    const QList<QPointer<QWidget>>& keepClear) {
    QLabel* bubble = plainLabel(parent, sentence);
    bubble->setObjectName("bubble");
    bubble->setAttribute(Qt::WA_TransparentForMouseEvents);
    bubble->setAlignment(Qt::AlignCenter);
    bubble->setForegroundRole(QPalette::Text);
    bubble->setContentsMargins(16, 7, 16, 7);
    onPaint(*bubble, [bubble](QPainter& painter) {
        painter.setPen(QPen(QColor(0xd9a521), 2));
        painter.setBrush(bubble->palette().base());
        painter.drawRoundedRect(bubble->rect().adjusted(1, 1, -1, -1), 12, 12);
    });
    const auto place = [=] { placeBubble(bubble, keepClear); };
    // Queued, because the parent has not yet moved the cards.
    onEvent(*parent, QEvent::Resize, bubble,
            [=] { QMetaObject::invokeMethod(bubble, place, Qt::QueuedConnection); });
    place();
    bubble->show();
    return bubble;
}

} // namespace cardmatch
