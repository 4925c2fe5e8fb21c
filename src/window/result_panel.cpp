#include "result_panel.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

#include <limits>
#include <utility>

namespace cardmatch {
namespace {

constexpr int shadowWidth = 10;
constexpr Time echoTime{400};

void scaleFont(QWidget* widget, qreal factor, QFont::Weight weight) {
    QFont font = widget->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    widget->setFont(font);
}

/// The position in `area` that covers least of the obstacles and, of those, is most central.
QRect clearestRect(QSize size, QRect area, const QList<QRect>& obstacles) {
    constexpr int steps = 24;
    const QSize slack = (area.size() - size).expandedTo({0, 0});
    QRect best;
    std::pair lowest{std::numeric_limits<int>::max(), 0};
    for (int down = 0; down <= steps; ++down) {
        for (int across = 0; across <= steps; ++across) {
            const QRect rect({slack.width() * across / steps, slack.height() * down / steps}, size);
            std::pair cost{0, (rect.center() - area.center()).manhattanLength()};
            for (const QRect& obstacle : obstacles) {
                const QRect covered = rect & obstacle;
                cost.first += covered.width() * covered.height();
            }
            if (cost < lowest) {
                lowest = cost;
                best = rect;
            }
        }
    }
    return best;
}

} // namespace

ResultPanel::ResultPanel(Clock clock, QWidget* parent)
    : QWidget(parent), clock_(std::move(clock)), headline_(new QLabel(this)),
      details_(new QLabel(this)), again_(new QPushButton(tr("Play Again"), this)) {
    hide();
    scaleFont(headline_, 2.6, QFont::Bold);
    scaleFont(details_, 1.25, QFont::Normal);
    scaleFont(again_, 1.15, QFont::Normal);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins(36, 20, 36, 20) + shadowWidth);
    layout->setSpacing(10);
    for (QLabel* label : {headline_, details_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(4);
    layout->addWidget(again_, 0, Qt::AlignHCenter);

    again_->setDefault(true);
    again_->setMinimumSize(again_->sizeHint() + QSize(32, 8));
    connect(again_, &QPushButton::clicked, this, &ResultPanel::dismiss);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}) {
        auto* shortcut = new QShortcut(QKeySequence(key), this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, &ResultPanel::dismiss);
    }
    parent->installEventFilter(this);
}

void ResultPanel::present(const QString& headline, const QString& details,
                          const QList<QWidget*>& keepClear) {
    headline_->setText(headline);
    details_->setText(details);
    setAccessibleName(headline);
    keepClear_ = {keepClear.begin(), keepClear.end()};
    openedAt_ = clock_();
    findRoom();
    raise();
    show();
    again_->setFocus();
}

void ResultPanel::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal corner = 14;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 14));
    for (int inset = 0; inset < shadowWidth; ++inset) {
        const qreal radius = corner + shadowWidth - inset;
        painter.drawRoundedRect(rect().adjusted(inset, inset + 3, -inset, -inset), radius, radius);
    }
    painter.setPen(QPen(QColor(0xd9a521), 3));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect() - QMargins(1, 1, 1, 1) * shadowWidth, corner, corner);
}

bool ResultPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) {
        // Queued, because the parent has not yet moved the cards.
        QMetaObject::invokeMethod(this, &ResultPanel::findRoom, Qt::QueuedConnection);
    }
    return QWidget::eventFilter(watched, event);
}

void ResultPanel::dismiss() {
    if (clock_() - openedAt_ >= deafFor) {
        echoEnd_ = clock_() + echoTime;
        emit dismissed();
    }
}

void ResultPanel::findRoom() {
    QList<QRect> obstacles;
    for (const auto& widget : std::as_const(keepClear_)) {
        if (widget) {
            obstacles.append(widget->geometry());
        }
    }
    setGeometry(clearestRect(sizeHint(), parentWidget()->rect(), obstacles));
}

} // namespace cardmatch
