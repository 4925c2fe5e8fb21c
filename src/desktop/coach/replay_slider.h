#pragma once

#include <QSlider>

namespace cardmatch {

/// Steps through a replay. Each step is spoken in words, so it keeps its number from screen
/// readers.
class ReplaySlider final : public QSlider {
    Q_OBJECT

public:
    explicit ReplaySlider(QWidget* parent);
};

} // namespace cardmatch
