#include "players_strip.h"

#include "game_driver.h"
#include "game_words.h"
#include "qt_text.h"
#include "titles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>
#include <array>

namespace cardmatch {

/// One player's name and pairs. It is a label, whose text is what a screen reader finds.
class SeatPlate final : public QLabel {
public:
    enum class Standing { Waiting, ToPlay, Winner };

    /// The colors must outlive the plate's painting.
    SeatPlate(const TableColors& colors, QWidget* parent) : QLabel(parent), colors_(colors) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setScore(const QString& name, int pairs, Standing standing) {
        name_ = name;
        pairs_ = pairs;
        standing_ = standing;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override {
        return QSize(16, 2) * fontMetrics().height() + QSize(0, 4);
    }

protected:
    // The turn shows by an arrow and by light on dark turning to dark on light, not by hue.
    void paintEvent(QPaintEvent* /*event*/) override {
        const bool lit = standing_ != Standing::Waiting;
        const QColor ink = lit ? colors_.bottom : colors_.ink;
        const qreal unit = height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(lit ? QPen(colors_.highlight, 3) : QPen(colors_.ink, 0.5));
        painter.setBrush(lit ? colors_.ink : colors_.bottom);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), unit / 4, unit / 4);

        QRectF room = QRectF(rect()).adjusted(unit * 0.3, 0, -unit * 0.3, 0);
        if (standing_ == Standing::ToPlay) {
            const std::array arrow{unit * QPointF(0.25, 0.3), unit * QPointF(0.55, 0.5),
                                   unit * QPointF(0.25, 0.7)};
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink);
            painter.drawPolygon(arrow.data(), arrow.size());
            room.setLeft(unit * 0.7);
        }
        painter.setPen(ink);
        painter.setFont(sizedFont(0.6, true));
        QRectF number;
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, QString::number(pairs_), &number);
        room.setRight(number.left() - unit * 0.15);
        painter.setFont(sizedFont(width() > 6 * unit ? 0.45 : 0.36, lit));
        painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name_, Qt::ElideMiddle,
                                                          static_cast<int>(room.width())));
    }

private:
    [[nodiscard]] QFont sizedFont(qreal shareOfHeight, bool bold) const {
        QFont sized = font();
        sized.setPixelSize(qRound(height() * shareOfHeight));
        sized.setBold(bold);
        return sized;
    }

    const TableColors& colors_;
    QString name_;
    int pairs_ = 0;
    Standing standing_ = Standing::Waiting;
};

namespace {

SeatPlate::Standing standingOf(Seat seat, const GameController& game) {
    using enum SeatPlate::Standing;
    if (const Table& table = game.table(); table.isOver()) {
        return std::ranges::count(leadingSeats(table.pairsWon), seat) > 0 ? Winner : Waiting;
    }
    return seat == game.table().turn ? ToPlay : Waiting;
}

} // namespace

PlayersStrip::PlayersStrip(const GameDriver& driver, QWidget* parent)
    : QWidget(parent), driver_(driver) {
    setAccessibleName(tr("Players"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 0);
    connect(&driver, &GameDriver::started, this, &PlayersStrip::seatPlayers);
    connect(&driver, &GameDriver::changed, this, &PlayersStrip::showScores);
}

QWidget* PlayersStrip::above(QWidget* board) {
    auto* both = new QWidget(parentWidget());
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(this);
    column->addWidget(board, 1);
    seatPlayers();
    return both;
}

void PlayersStrip::setColors(const TableColors& colors) {
    colors_ = colors;
    update();
}

void PlayersStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colors_.top);
}

void PlayersStrip::seatPlayers() {
    const Setup& setup = driver_.game().setup();
    const int seats = setup.isSolo() ? 0 : setup.seating().seats;
    while (std::ssize(plates_) < seats) {
        plates_.push_back(new SeatPlate(colors_, this));
        layout()->addWidget(plates_.back());
    }
    for (Seat seat = 0; seat < std::ssize(plates_); ++seat) {
        plates_[seat]->setVisible(seat < seats);
    }
    showScores();
    setVisible(seats > 0);
}

void PlayersStrip::showScores() {
    const GameController& game = driver_.game();
    if (game.setup().isSolo()) {
        return;
    }
    const Texts names = PlayerTitles::names(game.setup().players);
    for (Seat seat = 0; seat < std::ssize(names); ++seat) {
        plates_.at(seat)->setText(toQt(GameWords::seat(game, seat)));
        plates_.at(seat)->setScore(toQt(names[seat]), game.table().pairsWon[seat],
                                   standingOf(seat, game));
    }
}

} // namespace cardmatch

#include "moc_players_strip.cpp"
