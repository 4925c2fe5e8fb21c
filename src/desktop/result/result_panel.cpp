#include "result_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>

#include <limits>
#include <utility>

namespace cardmatch {
namespace {

constexpr int shadowWidth = 10;

void scaleFont(QWidget* widget, qreal factor, QFont::Weight weight) {
    QFont font = widget->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    widget->setFont(font);
}

void labelButton(QPushButton* button, const QString& text) {
    button->setText(text);
    button->setMinimumSize(button->sizeHint() + QSize(32, 8));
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
      details_(new QLabel(this)), note_(new QLabel(this)), buttons_(new QHBoxLayout),
      again_(addButton()) {
    hide();
    scaleFont(headline_, 2.6, QFont::Bold);
    scaleFont(details_, 1.25, QFont::Normal);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins(28, 16, 28, 20) + shadowWidth);
    layout->setSpacing(8);
    for (QLabel* label : {headline_, details_, note_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    note_->setWordWrap(true);
    layout->addSpacing(6);
    layout->addLayout(buttons_);
    buttons_->setAlignment(Qt::AlignHCenter);

    again_->setDefault(true);
    connect(again_, &QPushButton::clicked, this, &ResultPanel::dismiss);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}) {
        auto* shortcut = new QShortcut(QKeySequence(key), this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this,
                key == Qt::Key_Escape ? &ResultPanel::dismiss : &ResultPanel::pressEnter);
    }
    parent->installEventFilter(this);
}

void ResultPanel::present(const ResultMessage& message, const QList<QWidget*>& keepClear) {
    const QFontMetrics metrics = headline_->fontMetrics(); // A winner's name may be long.
    headline_->setText(
        metrics.elidedText(message.headline, Qt::ElideMiddle, metrics.averageCharWidth() * 28));
    setAccessibleName(message.headline);
    labelButton(again_, message.defaultButton);
    setExtras(message.extras);
    keepClear_ = {keepClear.begin(), keepClear.end()};
    openedAt_ = clock_();
    amend(message);
    raise();
    show();
    again_->setFocus();
}

void ResultPanel::setInset(QWidget* inset) {
    delete std::exchange(inset_, inset);
    if (inset) {
        static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(note_) + 1, inset);
        inset->show();
    }
}

void ResultPanel::ignoreDoubleClick() {
    doubleClickEnd_ = clock_() + Pace::doubleClickTime;
}

void ResultPanel::amend(const ResultMessage& message) {
    details_->setText(message.details);
    note_->setText(message.note);
    note_->setVisible(!message.note.isEmpty());
    findRoom();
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

QPushButton* ResultPanel::addButton() {
    auto* button = new QPushButton(this);
    scaleFont(button, 1.15, QFont::Normal);
    buttons_->addWidget(button);
    return button;
}

void ResultPanel::setExtras(const QList<QAction*>& actions) {
    qDeleteAll(std::exchange(extras_, {}));
    QWidget* before = again_;
    for (QAction* action : actions) {
        QPushButton* button = extras_.emplace_back(addButton());
        labelButton(button, action->iconText());
        button->show();
        setTabOrder(std::exchange(before, button), button);
        connect(button, &QPushButton::clicked, action, [this, action] {
            if (isListening()) {
                action->trigger();
            }
        });
    }
}

void ResultPanel::pressEnter() {
    auto* focused = qobject_cast<QPushButton*>(window()->focusWidget());
    (extras_.contains(focused) ? focused : again_)->click();
}

void ResultPanel::dismiss() {
    if (isListening()) {
        ignoreDoubleClick();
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
    layout()->invalidate();
    QSize size = sizeHint();
    if (hasHeightForWidth()) {
        size.setHeight(heightForWidth(size.width()));
    }
    setGeometry(clearestRect(size, parentWidget()->rect(), obstacles));
}

} // namespace cardmatch

#include "moc_result_panel.cpp"
