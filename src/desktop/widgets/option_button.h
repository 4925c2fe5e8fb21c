#pragma once

#include <QRadioButton>

namespace cardmatch {

/// One of a few choices, as a plate that a finger can hit. For the keyboard and a screen reader it
/// is a radio button: Tab stops at the chosen one, and the arrow keys choose another.
class OptionButton : public QRadioButton {
    Q_OBJECT

public:
    explicit OptionButton(QWidget* parent);

    /// In place of setText(), which would take an & for a shortcut.
    void setCaption(const QString& caption);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// A button with a picture has its caption underneath. By default the caption fills the plate.
    [[nodiscard]] virtual bool hasPicture() const { return false; }
    virtual void paintPicture(QPainter& /*painter*/, const QRect& /*room*/) {}

    [[nodiscard]] bool hitButton(const QPoint& point) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString caption_;
};

} // namespace cardmatch
