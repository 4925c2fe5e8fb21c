#include "hint_bubble.h"

#include "dialog_parts.h"

#include <QPainter>
#include <QStyle>

#include <algorithm>
#include <vector>

namespace cardmatch {

HintBubble::HintBubble(QWidget* parent) : QLabel(parent) {
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setForegroundRole(QPalette::Text);
    setContentsMargins(16, 7, 16, 7);
    onEvent(*parent, QEvent::Resize, this, [this] {
        if (!isHidden()) { // Queued, because the parent has not yet moved the cards.
            QMetaObject::invokeMethod(this, &HintBubble::findRoom, Qt::QueuedConnection);
        }
    });
}

void HintBubble::present(const QString& sentence, const QList<QWidget*>& keepClear) {
    setText(sentence);
    keepClear_ = {keepClear.begin(), keepClear.end()};
    findRoom();
    raise();
    show();
}

void HintBubble::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0xd9a521), 2));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 12, 12);
    }
    QLabel::paintEvent(event);
}

void HintBubble::findRoom() {
    const QRect area = parentWidget()->rect().adjusted(8, 4, -8, -4);
    QFont large = parentWidget()->font();
    large.setPixelSize(std::max(QFontInfo(large).pixelSize() * 8 / 7, area.height() / 36));
    setFont(large);

    const int oneLine = fontMetrics().horizontalAdvance(text()) + 2 * contentsMargins().left() + 4;
    const int wide = std::min(oneLine, area.width());
    const QSize size(wide, heightForWidth(wide));
    QList<QRect> choices;
    for (const Qt::Alignment across : {Qt::AlignHCenter, Qt::AlignLeft, Qt::AlignRight}) {
        for (const Qt::Alignment edge : {Qt::AlignBottom, Qt::AlignTop}) {
            choices.append(QStyle::alignedRect(layoutDirection(), across | edge, size, area));
        }
    }
    setGeometry(std::ranges::min(choices, {}, [this](const QRect& choice) {
        std::vector<int> covered;
        for (const auto& widget : std::as_const(keepClear_)) {
            const QRect overlap = widget ? choice & widget->geometry() : QRect();
            covered.push_back(overlap.width() * overlap.height());
        }
        return covered;
    }));
}

} // namespace cardmatch

#include "moc_hint_bubble.cpp"
