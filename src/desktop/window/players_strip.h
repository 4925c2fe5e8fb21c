#pragma once

#include "colors.h"
#include "table_colors.h"

#include <QWidget>

#include <vector>

class QGridLayout;

namespace cardmatch {

class GameDriver;
class SeatPlate;

/// Everyone's name and pairs along the edge of the table, with the player whose turn it is standing
/// out. It is hidden in a solo game with no helper.
class PlayersStrip final : public QWidget {
    Q_OBJECT

public:
    PlayersStrip(const GameDriver& driver, QWidget* parent);

    void setColors(const TableColors& colors, const std::vector<Color>& seatColors);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void seatPlayers();
    void arrangePlates();
    void showScores();

    const GameDriver& driver_;
    QGridLayout* grid_;
    TableColors colors_;
    std::vector<SeatPlate*> plates_;
};

} // namespace cardmatch
