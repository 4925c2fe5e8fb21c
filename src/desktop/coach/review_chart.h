#pragma once

#include "chart_scale.h"
#include "review_story.h"

#include <QWidget>

namespace cardmatch {

/// Where a game was heading after each card, from par to the final count, with its slips marked.
class ReviewChart final : public QWidget {
    Q_OBJECT

public:
    /// The story must outlive the chart's painting.
    ReviewChart(const ReviewStory& story, QWidget* parent);

    void setCurrent(int moment);

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void chosen(int moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QPointF pointOf(int moment) const;
    [[nodiscard]] int lastMoment() const { return static_cast<int>(story_.moments.size()) - 1; }
    void paintScale(QPainter& painter) const;
    void paintCourse(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    const ReviewStory& story_;
    ChartScale scale_;
    int current_ = 0;
};

} // namespace cardmatch
