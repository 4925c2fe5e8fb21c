#pragma once

#include "answers.h"

#include <QToolButton>

namespace cardmatch {

enum class Pictogram { None, Again, Larger, Hint, Pause, Play, Quit, Close };

/// Strokes a pictogram in a square.
void paintPictogram(QPainter& painter, Pictogram pictogram, const QRectF& square,
                    const QColor& ink);

/// A rounded button with a pictogram, in the window's colors and in proportion to its font. It
/// follows toolButtonStyle().
class PictureButton final : public QToolButton {
    Q_OBJECT

public:
    enum class Weight { Flat, Outlined, Filled };

    PictureButton(Pictogram pictogram, Weight weight, QWidget* parent);

    /// Which answer to a finished game it gives, if any.
    void setAnswer(Answer answer) { answer_ = answer; }
    [[nodiscard]] std::optional<Answer> answer() const { return answer_; }

    /// Whether the switch would press it.
    void setLit(bool lit);
    [[nodiscard]] bool isLit() const { return isLit_; }

    [[nodiscard]] QSize sizeHintFor(Qt::ToolButtonStyle style) const;
    [[nodiscard]] QSize sizeHint() const override { return sizeHintFor(toolButtonStyle()); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] qreal unit() const { return fontMetrics().height(); }
    [[nodiscard]] qreal frameInset() const { return weight_ == Weight::Flat ? 1 : unit() / 4; }
    [[nodiscard]] QColor ink() const;
    void paintFrame(QPainter& painter, const QRectF& frame) const;
    void paintLabel(QPainter& painter, QRectF room) const;

    Pictogram pictogram_;
    Weight weight_;
    std::optional<Answer> answer_;
    bool isLit_ = false;
};

} // namespace cardmatch
