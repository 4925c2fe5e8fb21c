#pragma once

#include <QWidget>

#include <vector>

namespace cardmatch {

/// A line chart of one value for each game. Its accessible description tells the same in words.
class ProgressChart final : public QWidget {
    Q_OBJECT

public:
    /// More games than this are drawn as averages of neighbors.
    static constexpr std::size_t mostPoints = 60;

    explicit ProgressChart(QWidget* parent = nullptr);

    /// `values` are oldest first, and start at the game with the number `firstGame`.
    void setSeries(const QString& title, const std::vector<double>& values,
                   std::size_t firstGame = 1);

    /// Shows a sentence in place of the line, until the next setSeries().
    void setWaiting(const QString& title, const QString& sentence);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QString inWords(const std::vector<double>& values);
    void paintSeries(QPainter& painter, const QRectF& plot) const;

    std::size_t games_ = 0;
    std::size_t firstGame_ = 1;
    std::vector<double> points_;
};

} // namespace cardmatch
