#pragma once

#include <QGroupBox>

class QGridLayout;

namespace cardmatch {

/// A title over some OptionButtons, with no frame. Its shortcut leads to the chosen one.
class OptionGroup : public QGroupBox {
    Q_OBJECT

public:
    OptionGroup(const QString& title, QWidget* parent);

    [[nodiscard]] QGridLayout& grid() const { return *grid_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QGridLayout* grid_;
};

} // namespace cardmatch
