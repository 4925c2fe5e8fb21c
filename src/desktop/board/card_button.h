#pragma once

#include "card_painting.h"

#include <QAbstractButton>
#include <QKeyEvent>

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

    [[nodiscard]] CardMotion& motion() { return motion_; }
    [[nodiscard]] const CardMarks& marks() const { return look_.marks; }

    /// Both repaint only if something differs.
    void showAt(Time now, std::optional<double> waitLeft);
    void setMarks(const CardMarks& marks);

protected:
    void paintEvent(QPaintEvent* event) override;

    // A plain button would move the focus wrongly, and be pressed anew each time that a held
    // pointer comes back over it.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
    void mouseMoveEvent(QMouseEvent* event) override { event->ignore(); }

private:
    const CardStyle& style_;
    CardMotion motion_;
    CardLook look_;
};

} // namespace cardmatch
