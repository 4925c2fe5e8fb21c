#pragma once

#include <QScrollArea>

namespace cardmatch {

/// A part of a dialog that asks for its content's height, and scrolls where a screen is too small
/// for that.
class ScrollingPane final : public QScrollArea {
    Q_OBJECT

public:
    ScrollingPane(QWidget* content, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace cardmatch
