#include "board_view.h"

#include "board_layout.h"
#include "card_pictures.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cardmatch {
namespace {

constexpr Time frameInterval{10};
constexpr Time rippleStep{18};

/// Where a key moves the focus. The cell may be off the grid.
std::optional<Cell> cellAfterKey(const QKeyEvent& event, Cell from, const Grid& grid) {
    const bool wholeBoard = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Left:
        return Cell{from.row, from.column - 1};
    case Qt::Key_Right:
        return Cell{from.row, from.column + 1};
    case Qt::Key_Up:
        return Cell{from.row - 1, from.column};
    case Qt::Key_Down:
        return Cell{from.row + 1, from.column};
    case Qt::Key_Home:
        return Cell{wholeBoard ? 0 : from.row, 0};
    case Qt::Key_End:
        return Cell{wholeBoard ? grid.rows() : from.row, grid.columns()};
    case Qt::Key_PageUp:
        return Cell{0, from.column};
    case Qt::Key_PageDown:
        return Cell{grid.rows(), from.column};
    default:
        return std::nullopt;
    }
}

} // namespace

BoardView::BoardView(std::shared_ptr<const CardArt> art, Clock clock, QWidget* parent)
    : QWidget(parent), clock_(std::move(clock)),
      style_{std::make_shared<CardPictures>(std::move(art)), TableColors::felt(), {}} {
    setAccessibleName(tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &BoardView::animate);
    connect(style_.pictures.get(), &CardPictures::improved, this, &BoardView::repaintCardsShowing);
}

void BoardView::setArt(std::shared_ptr<const CardArt> art) {
    style_.pictures->setArt(std::move(art));
    arrangeCards();
}

void BoardView::setLooks(const BoardLooks& looks) {
    style_.colors = looks.colors;
    showLabels_ = looks.showLabels;
    reduceMotion_ = looks.reduceMotion;
    arrangeCards();
}

void BoardView::setHoverShown(bool shown) {
    if (std::exchange(style_.hoverShown, shown) != shown) {
        update();
    }
}

void BoardView::showNewTable(const Table& table) {
    table_ = table;
    waitEnd_ = {};
    setPlaceCount(table.grid.places());
    pointAt(std::nullopt);
    for (Place place = 0; place < table.grid.places(); ++place) {
        places_[place].motion.jumpTo(table.spots[place]);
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
        if (table.spots[place] == table_.spots[place]) {
            continue;
        }
        if (reduceMotion_) {
            places_[place].motion.jumpTo(table.spots[place]);
        } else {
            places_[place].motion.moveTo(table.spots[place], now);
        }
    }
    table_ = table;
    waitLength_ = wait ? wait->length : Time{};
    waitEnd_ = wait ? now + wait->remaining : Time{};
    nameCards();
    animate();
}

void BoardView::celebrate(Guess lastPair) {
    places_.at(lastPair.first).motion.standOut();
    places_.at(lastPair.second).motion.standOut();
    ripple();
    animate();
}

void BoardView::pointAt(std::optional<Place> place) {
    pointedAt_ = place;
    for (Place each = 0; each < std::ssize(places_); ++each) {
        card(each)->setPointedAt(each == place);
    }
}

void BoardView::animate() {
    const Time now = clock_();
    std::optional<double> waitLeft;
    std::optional<Time> nextFrame;
    if (now < waitEnd_) {
        // In steps, so that a long pause is not repainted on every frame.
        const double steps = reduceMotion_ ? 6 : 120;
        const double left = std::chrono::duration<double>(waitEnd_ - now) / waitLength_;
        waitLeft = std::ceil(left * steps) / steps;
        const auto toNextStep = waitLength_ * (left - *waitLeft + 1 / steps);
        nextFrame = std::max(std::chrono::ceil<Time>(toNextStep), frameInterval);
    }
    for (Place place = 0; place < std::ssize(places_); ++place) {
        const auto& [button, motion] = places_[place];
        const bool open = table_.spots[place].status == Status::Open;
        button->setLook(motion.poseAt(now), open ? waitLeft : std::nullopt);
        if (motion.isMoving(now)) {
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
    if (showLabels_) {
        paintLabels(painter);
    }
}

int BoardView::labelRoom() const {
    return showLabels_ ? std::max(fontMetrics().height() + 2, height() / 26) : 0;
}

void BoardView::paintLabels(QPainter& painter) const {
    const int room = labelRoom();
    QFont font = painter.font();
    font.setPixelSize(room * 3 / 4);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(style_.colors.ink);
    for (Place place = 0; place < std::ssize(places_); ++place) {
        const Cell cell = table_.grid.cellOf(place);
        const QRect slot = card(place)->geometry();
        if (cell.row == 0) {
            painter.drawText(QRect(slot.left(), slot.top() - room, slot.width(), room),
                             Qt::AlignCenter, QString::number(cell.column + 1));
        }
        // Short rows are centred, so their columns have numbers of their own.
        if (cell.row == table_.grid.rows() - 1 && !table_.grid.isRectangle()) {
            painter.drawText(QRect(slot.left(), slot.bottom(), slot.width(), room), Qt::AlignCenter,
                             QString::number(cell.column + 1));
        }
        if (cell.column == 0) {
            painter.drawText(QRect(slot.left() - room, slot.top(), room, slot.height()),
                             Qt::AlignCenter, QString::number(cell.row + 1));
        }
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCards();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const Cell from = table_.grid.cellOf(current_);
    auto cell = cellAfterKey(*event, from, table_.grid);
    if (!cell) {
        event->ignore();
        return;
    }
    // As in a text editor, passing through a short row does not lose the column.
    const bool keepsColumn = cell->column == from.column && event->key() != Qt::Key_Home;
    if (keepsColumn) {
        cell->column = wantedColumn_;
    }
    focusCard(table_.grid.nearestTo(*cell));
    if (keepsColumn) {
        wantedColumn_ = cell->column;
    }
    // A pointer that lies still would look like a second focus.
    for (const Shown& shown : places_) {
        shown.button->setHovered(false);
    }
}

void BoardView::focusCard(Place place) {
    setCurrent(place);
    card(place)->setFocusShown(true);
    card(place)->setFocus();
}

void BoardView::setPlaceCount(int count) {
    while (std::ssize(places_) > count) {
        places_.back().button->hide();
        places_.back().button->deleteLater();
        places_.pop_back();
    }
    for (auto place = static_cast<Place>(places_.size()); place < count; ++place) {
        auto* button = new CardButton(style_, this);
        connect(button, &CardButton::pressed, this, [this, place] { emit picked(place); });
        connect(button, &CardButton::focused, this, [this, place] { setCurrent(place); });
        button->show();
        places_.push_back({button, {}});
    }
}

// The whole board is one tab stop: the current card.
void BoardView::setCurrent(Place place) {
    if (current_ < std::ssize(places_)) {
        card(current_)->setFocusPolicy(Qt::ClickFocus);
    }
    current_ = place;
    wantedColumn_ = table_.grid.cellOf(place).column;
    card(place)->setFocusPolicy(Qt::StrongFocus);
}

void BoardView::nameCards() {
    for (Place place = 0; place < std::ssize(places_); ++place) {
        const QString name = QString::fromStdString(CardNames::spot(table_, place, nameOf_));
        if (card(place)->accessibleName() != name) {
            card(place)->setAccessibleName(name);
        }
    }
}

void BoardView::repaintCardsShowing(std::optional<Face> face) {
    const Time now = clock_();
    for (const auto& [button, motion] : places_) {
        if (motion.poseAt(now).face == face) {
            button->update();
        }
    }
}

void BoardView::arrangeCards() {
    const int margin = std::min(width(), height()) / 64;
    const int lead = margin + labelRoom();
    const int foot = table_.grid.isRectangle() ? margin : lead;
    const QRect area = rect().adjusted(lead, lead, -margin, -foot);
    const QSizeF shape = style_.pictures->shapeIn(BoardLayout::roomForCard(table_.grid, area));
    const BoardLayout layout(table_.grid, shape, area);
    style_.cardSize = layout.cardSize();
    for (Place place = 0; place < std::ssize(places_); ++place) {
        card(place)->setGeometry(layout.slot(place));
    }
    update();
}

void BoardView::ripple() {
    if (reduceMotion_) {
        return;
    }
    const Time now = clock_();
    for (Place place = 0; place < std::ssize(places_); ++place) {
        const Cell cell = table_.grid.cellOf(place);
        places_[place].motion.hop(now + (cell.row + cell.column) * rippleStep);
    }
}

} // namespace cardmatch

#include "moc_board_view.cpp"
