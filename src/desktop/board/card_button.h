#pragma once

#include "card_painting.h"

#include <QAbstractButton>

#include <memory>

namespace cardmatch {

/// What all the cards of a board are painted with.
struct CardStyle {
    std::shared_ptr<CardPictures> pictures;
    TableColors colors;
    QSize cardSize;
    bool marksFocus = true;
};

/// One place on the board. It stays enabled when its card is matched or gone, so that the
/// keyboard and screen readers can still visit it. It emits pressed() when it is picked.
class CardButton final : public QAbstractButton {
    Q_OBJECT

public:
    /// The style must outlive the button's painting.
    CardButton(const CardStyle& style, QWidget* parent);

    /// Repaints only if something differs.
    void setLook(const CardPose& pose, std::optional<double> waitLeft);
    void setMarks(const CardMarks& marks);

    [[nodiscard]] const CardMarks& marks() const { return look_.marks; }

signals:
    void focused();
    void pointerMoved();

    /// The pointer has left, or may leave unnoticed: a menu or another window has taken over.
    void pointerLost();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const CardStyle& style_;
    CardLook look_;
};

} // namespace cardmatch
