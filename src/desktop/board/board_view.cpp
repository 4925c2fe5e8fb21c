#include "board_view.h"

#include "card_pictures.h"
#include "enlarged_words.h"
#include "qt_keys.h"

#include <QPainter>

namespace cardmatch {
namespace {

constexpr Time frameInterval{10};
constexpr Time rippleStep{18};

} // namespace

BoardView::BoardView(std::shared_ptr<const CardArt> art, Clock clock, QWidget* parent)
    : QWidget(parent), clock_(std::move(clock)),
      style_{std::make_shared<CardPictures>(std::move(art))}, enlarged_(new EnlargedWords(this)) {
    setAccessibleName(tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &BoardView::animate);
}

void BoardView::setArt(std::shared_ptr<const CardArt> art) {
    style_.pictures->setArt(std::move(art));
    arrangeCards();
}

void BoardView::setLooks(const BoardLooks& looks) {
    style_.colors = looks.colors;
    looks_ = looks;
    nameCards();
    markCards();
    arrangeCards();
}

void BoardView::setHoverShown(bool shown) {
    hoverShown_ = shown;
    markCards();
}

void BoardView::showNewTable(const Table& table) {
    table_ = table;
    guess_ = ShownGuess(table);
    waitEnd_ = {};
    pointedAt_.reset();
    lit_.clear();
    setPlaceCount(table.grid.places());
    hover(std::nullopt);
    for (Place place = 0; place < table.grid.places(); ++place) {
        card(place)->motion().jumpTo(table.spots[place]);
    }
    nameCards();
    arrangeCards();
    if (isVisible()) {
        ripple();
    }
    animate();
    focusCard(0);
}

void BoardView::showTable(const Table& table, std::optional<Wait> wait) {
    Q_ASSERT(table.grid == table_.grid);
    const Time now = clock_();
    for (Place place = 0; place < table.grid.places(); ++place) {
        if (looks_.reduceMotion && table.spots[place] != table_.spots[place]) {
            card(place)->motion().jumpTo(table.spots[place]);
        } else if (table.spots[place] != table_.spots[place]) {
            card(place)->motion().moveTo(table.spots[place], now);
        }
    }
    table_ = table;
    guess_.follow(table, now);
    waitLength_ = wait ? wait->length : Time{};
    waitEnd_ = wait ? now + wait->remaining : Time{};
    nameCards();
    markCards();
    enlargeGuess();
    animate();
}

void BoardView::celebrate() {
    for (CardButton* button : cards_) {
        button->motion().showOff(clock_(), looks_.reduceMotion);
    }
    hover(std::nullopt);
    ripple();
    animate();
}

void BoardView::showInput(std::vector<Place> lit, std::optional<Place> pressed, bool marksFocus) {
    lit_ = std::move(lit);
    pressed_ = pressed;
    if (std::exchange(style_.marksFocus, marksFocus) != marksFocus) {
        card(cursor_.place)->update();
    }
    markCards();
}

std::optional<Place> BoardView::placeOf(const QObject* widget) const {
    const auto found = std::ranges::find(cards_, widget);
    return found == cards_.end() ? std::nullopt : std::optional<Place>(found - cards_.begin());
}

void BoardView::pointAt(std::optional<Place> place) {
    pointedAt_ = place;
    markCards();
    enlargeGuess();
}

void BoardView::markSeen(std::vector<Place> seen) {
    seen_ = std::move(seen);
    nameCards();
    markCards();
}

void BoardView::animate() {
    const Time now = clock_();
    std::optional<double> waitLeft;
    std::optional<Time> nextFrame;
    if (now < waitEnd_) {
        // In steps, so that a long pause is not repainted on every frame.
        const double steps = looks_.reduceMotion ? 6 : 120;
        const double left = std::chrono::duration<double>(waitEnd_ - now) / waitLength_;
        waitLeft = std::ceil(left * steps) / steps;
        const auto toNextStep = waitLength_ * (left - *waitLeft + 1 / steps);
        nextFrame = std::max(std::chrono::ceil<Time>(toNextStep), frameInterval);
    }
    if (const auto end = guess_.end(); end && now >= *end) {
        guess_.follow(table_, now);
        enlargeGuess();
    } else if (end && !enlarged_->isHidden()) {
        nextFrame = std::min(nextFrame.value_or(Time::max()), *end - now);
    }
    for (Place place = 0; place < std::ssize(cards_); ++place) {
        const bool open = table_.spots[place].status == Status::Open;
        card(place)->showAt(now, open ? waitLeft : std::nullopt);
        if (card(place)->motion().isMoving(now)) {
            nextFrame = frameInterval;
        }
    }
    if (nextFrame) {
        frames_.start(*nextFrame);
    } else {
        frames_.stop();
    }
}

void BoardView::paintEvent(QPaintEvent* event) {
    QLinearGradient cloth(0, 0, 0, height());
    cloth.setColorAt(0, style_.colors.top);
    cloth.setColorAt(1, style_.colors.bottom);
    QPainter painter(this);
    painter.fillRect(event->rect(), cloth);
    if (table_.grid.hasHalves()) {
        const Place firstBelow = table_.pairs();
        const int y = (card(firstBelow - 1)->geometry().bottom() + card(firstBelow)->y()) / 2;
        QColor ink = style_.colors.ink;
        ink.setAlphaF(0.6F);
        painter.fillRect(card(0)->x(), y - 1, card(0)->width() * table_.grid.columns(), 3, ink);
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    hover(std::nullopt);
    arrangeCards();
}

// For a board that is only looked at. The keys of one in play go to Input first.
void BoardView::keyPressEvent(QKeyEvent* event) {
    const auto move = moveFor(keyOf(*event));
    event->setAccepted(move.has_value());
    if (move) {
        cursor_ = cursor_.moved(table_.grid, *move);
        focusCard(cursor_.place);
    }
}

void BoardView::focusCard(Place place) {
    setCurrent(place);
    card(place)->setFocus();
    if (style_.marksFocus) {
        hovered_.reset(); // A pointer that lies still would look like a second focus.
        lookedAt_ = place;
        markCards();
    }
}

void BoardView::setPlaceCount(int count) {
    for (; std::ssize(cards_) > count; cards_.pop_back()) {
        cards_.back()->removeEventFilter(this);
        cards_.back()->hide();
        cards_.back()->deleteLater();
    }
    for (auto place = static_cast<Place>(cards_.size()); place < count; ++place) {
        CardButton* button = cards_.emplace_back(new CardButton(style_, this));
        connect(button, &CardButton::pressed, this, [this, place] { emit picked(place); });
        button->installEventFilter(this);
        button->stackUnder(enlarged_);
        button->show();
    }
}

bool BoardView::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // The pointer may leave unnoticed once a menu or another window has taken over.
    const bool losesFocus = type == QEvent::FocusOut &&
                            static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason;
    if (type == QEvent::FocusIn) {
        setCurrent(*placeOf(watched));
        emit focused(cursor_.place);
    } else if (type == QEvent::HoverMove) {
        hover(placeOf(watched));
    } else if (type == QEvent::HoverLeave || type == QEvent::WindowDeactivate || losesFocus) {
        hover(std::nullopt);
    }
    return false;
}

// The whole board is one tab stop: the current card.
void BoardView::setCurrent(Place place) {
    for (CardButton* button : cards_) {
        button->setFocusPolicy(button == card(place) ? Qt::StrongFocus : Qt::ClickFocus);
    }
    cursor_ = place == cursor_.place ? cursor_ : Cursor{place};
    enlargeGuess();
}

void BoardView::hover(std::optional<Place> place) {
    hovered_ = lookedAt_ = place;
    markCards();
}

void BoardView::markCards() {
    const auto lookedAt = lookedAt_ ? table_.foundAt(*lookedAt_) : std::nullopt;
    for (Place place = 0; place < std::ssize(cards_); ++place) {
        const auto found = table_.foundAt(place);
        const bool hasOwner =
            found && table_.hasRivals() && found->by < std::ssize(looks_.seatColors);
        card(place)->setMarks(
            {.owner = hasOwner ? std::optional(found->by) : std::nullopt,
             .ownersColor = hasOwner ? looks_.seatColors[found->by] : Color(),
             .hovered = place == pressed_ || (hoverShown_ && place == hovered_),
             .paired = found && found == lookedAt,
             .pointedAt = place == pointedAt_,
             .lit = std::ranges::count(lit_, place) > 0,
             .seen = std::ranges::count(seen_, place) > 0,
             .number = looks_.showNumbers ? place + 1 : 0,
             .hasSecondBack = !table_.hasSecondBack.empty() && table_.hasSecondBack[place]});
    }
}

void BoardView::enlargeGuess() {
    if (looks_.enlargeWords) {
        enlarged_->enlarge(guess_, guess_.inSight(cursor_.place, pointedAt_), table_, cardArea(),
                           style_.pictures->art(),
                           guess_.end() ? style_.colors.match : style_.colors.highlight);
    }
}

void BoardView::nameCards() {
    for (Place place = 0; place < std::ssize(cards_); ++place) {
        const QString name = QString::fromStdString(CardNames::spot(table_, place, nameOf_));
        if (card(place)->accessibleName() != name) {
            card(place)->setAccessibleName(name);
        }
        const QString description =
            std::ranges::count(seen_, place) > 0
                ? tr("Seen before")
                : QString::fromStdString(CardNames::description(table_, place, looks_.showNumbers));
        if (card(place)->accessibleDescription() != description) {
            card(place)->setAccessibleDescription(description);
        }
    }
}

QRect BoardView::cardArea() const {
    return rect() - (QMargins() + std::min(width(), height()) / 64);
}

void BoardView::arrangeCards() {
    const QRect area = cardArea();
    const Viewport viewport{{area.width(), area.height()}, style_.pictures->art().shapeRange()};
    const Layout layout = Layout::of(table_.grid, viewport);
    style_.cardSize = {layout.card.width, layout.card.height};
    for (Place place = 0; place < std::ssize(cards_); ++place) {
        card(place)->setGeometry(rectIn(area, layout.slotOf(place, table_.grid, viewport.area)));
    }
    enlarged_->clear();
    enlargeGuess();
    update();
    if (std::exchange(viewport_, viewport) != viewport) {
        emit viewportChanged(viewport);
    }
}

void BoardView::ripple() {
    if (looks_.reduceMotion) {
        return;
    }
    const Time now = clock_();
    for (Place place = 0; place < std::ssize(cards_); ++place) {
        const Cell cell = table_.grid.cellOf(place);
        card(place)->motion().hop(now + (cell.row + cell.column) * rippleStep);
    }
}

} // namespace cardmatch
