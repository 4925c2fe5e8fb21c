#pragma once

#include <QWidget>

namespace cardmatch {

/// To one decimal place, which is left off if it is zero.
[[nodiscard]] QString chartNumber(double value);

/// They differ in shape as well as in color.
enum class ChartMark { None, Point, Dot, Diamond };

struct Chart {
    QString title;
    QString description; ///< The same in words. Without points it is shown in their place.
    std::vector<std::pair<double, ChartMark>> points;
    std::vector<std::pair<QString, ChartMark>> captions; ///< At the bottom: left, right, middle.
    QString baseline; ///< If not empty, the name of a rule at the height of the first point.
};

/// A line through evenly spaced points, on a scale with round ends.
class LineChart final : public QWidget {
    Q_OBJECT

public:
    explicit LineChart(QWidget* parent);

    void setChart(Chart chart);
    void setCurrent(int point);

signals:
    /// By the mouse.
    void chosen(int point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    void paintTexts(QPainter& painter) const;
    void paintBaseline(QPainter& painter, const QPolygonF& curve) const;

    Chart chart_;
    std::optional<int> current_;
};

} // namespace cardmatch
