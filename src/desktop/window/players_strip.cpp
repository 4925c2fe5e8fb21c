#include "players_strip.h"

#include "card_painting.h"
#include "game_driver.h"
#include "game_words.h"
#include "qt_text.h"
#include "titles.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace cardmatch {

/// One player's name and pairs. It is a label, whose text is what a screen reader finds.
class SeatPlate final : public QLabel {
public:
    /// The colors must outlive the plate's painting.
    SeatPlate(Seat seat, const TableColors& colors, QWidget* parent)
        : QLabel(parent), seat_(seat), colors_(colors) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setScore(const QString& name, int pairs, bool isLit, bool hasHelper) {
        name_ = name;
        pairs_ = pairs;
        isLit_ = isLit;
        hasHelper_ = hasHelper;
        update();
    }

    void setColor(Color color) { color_ = color; }

    [[nodiscard]] QSize sizeHint() const override {
        return QSize(16, 2) * fontMetrics().height() + QSize(0, 4);
    }

    /// For its whole name in small type, beside two digits.
    [[nodiscard]] int wantedWidth() const {
        const int unit = sizeHint().height();
        return QFontMetrics(sizedFont(smallName, true)).horizontalAdvance(name_) +
               QFontMetrics(sizedFont(largeNumber, true)).horizontalAdvance("00") + unit * 3 / 2;
    }

protected:
    // The turn shows by light on dark turning to dark on light, not by hue.
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor ink = isLit_ ? colors_.bottom : colors_.ink;
        const qreal unit = height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isLit_ ? QPen(colors_.highlight, 3) : QPen(colors_.ink, 0.5));
        painter.setBrush(isLit_ ? colors_.ink : colors_.bottom);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), unit / 4, unit / 4);

        paintSeatMark(painter, QRectF(unit * 0.2, unit * 0.19, unit * 0.62, unit * 0.62), seat_,
                      color_);
        QRectF room = QRectF(rect()).adjusted(unit, 0, -unit * 0.3, 0);
        painter.setPen(ink);
        painter.setFont(sizedFont(largeNumber, true));
        QRectF number;
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, QString::number(pairs_), &number);
        room.setRight(number.left() - unit * 0.15);
        if (hasHelper_) {
            room.setRight(room.right() - unit * 0.7);
            paintHand(painter, {room.right() + unit * 0.25, unit * 0.2}, unit * 0.75, Qt::white);
        }
        const QFont large = sizedFont(largeName, true);
        const bool hasRoom =
            width() > 6 * unit && QFontMetricsF(large).horizontalAdvance(name_) < room.width();
        painter.setFont(sizedFont(hasRoom ? largeName : smallName, isLit_));
        painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name_, Qt::ElideMiddle,
                                                          static_cast<int>(room.width())));
    }

private:
    // In shares of its height.
    static constexpr qreal smallName = 0.36;
    static constexpr qreal largeName = 0.45;
    static constexpr qreal largeNumber = 0.6;

    [[nodiscard]] QFont sizedFont(qreal shareOfHeight, bool bold) const {
        QFont sized = font();
        sized.setPixelSize(qRound(sizeHint().height() * shareOfHeight));
        sized.setBold(bold);
        return sized;
    }

    Seat seat_;
    const TableColors& colors_;
    QString name_;
    int pairs_ = 0;
    bool isLit_ = false;
    bool hasHelper_ = false;
    Color color_ = Color::Blue;
};

PlayersStrip::PlayersStrip(const GameDriver& driver, QWidget* parent)
    : QWidget(parent), driver_(driver), grid_(new QGridLayout(this)) {
    setAccessibleName(tr("Players"));
    grid_->setContentsMargins(8, 6, 8, 0);
    connect(&driver, &GameDriver::started, this, &PlayersStrip::seatPlayers);
    connect(&driver, &GameDriver::changed, this, &PlayersStrip::showScores);
    seatPlayers();
}

void PlayersStrip::setColors(const TableColors& colors, const std::vector<Color>& seatColors) {
    colors_ = colors;
    for (std::size_t seat = 0; seat < std::min(plates_.size(), seatColors.size()); ++seat) {
        plates_[seat]->setColor(seatColors[seat]);
    }
    update();
}

void PlayersStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colors_.top);
}

void PlayersStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrangePlates();
}

void PlayersStrip::seatPlayers() {
    const Setup& setup = driver_.game().setup();
    const int seats = setup.showsSeats() ? setup.seating().seats : 0;
    while (std::ssize(plates_) < seats) {
        plates_.push_back(new SeatPlate(static_cast<Seat>(plates_.size()), colors_, this));
    }
    for (Seat seat = 0; seat < std::ssize(plates_); ++seat) {
        plates_[seat]->setVisible(seat < seats);
    }
    showScores();
    arrangePlates();
    setVisible(seats > 0);
}

void PlayersStrip::arrangePlates() {
    const int seats = driver_.game().setup().seating().seats;
    int widest = 7 * fontMetrics().height();
    for (Seat seat = 0; seat < std::min(seats, static_cast<int>(plates_.size())); ++seat) {
        widest = std::max(widest, plates_[seat]->wantedWidth() + grid_->horizontalSpacing());
    }
    const int fitting = window()->width() / widest;
    const int half = (seats + 1) / 2;
    const int columns =
        fitting >= seats ? Seating::mostSeats : std::max(std::min(fitting, half), 2);
    for (Seat seat = 0; seat < std::ssize(plates_); ++seat) {
        const QLayoutItem* there = grid_->itemAtPosition(seat / columns, seat % columns);
        if (!there || there->widget() != plates_[seat]) {
            grid_->removeWidget(plates_[seat]);
            grid_->addWidget(plates_[seat], seat / columns, seat % columns);
        }
    }
}

void PlayersStrip::showScores() {
    const GameController& game = driver_.game();
    if (!game.setup().showsSeats()) {
        return;
    }
    const Texts names = PlayerTitles::names(game.setup().players);
    for (Seat seat = 0; seat < std::ssize(names); ++seat) {
        plates_.at(seat)->setText(toQt(GameWords::seat(game, seat)));
        plates_.at(seat)->setScore(toQt(names[seat]), game.table().pairsOf(seat),
                                   game.table().playsOrHasWon(seat),
                                   game.setup().players[seat].hasHelper);
    }
}

} // namespace cardmatch
