#pragma once

#include "review_story.h"

#include <QWidget>

#include <span>

namespace cardmatch {

/// Par, mistakes and luck, set out like a bill with the guesses as its total. Its accessible name
/// reads the whole of it.
class SplitView final : public QWidget {
    Q_OBJECT

public:
    SplitView(std::span<const SplitLine> lines, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* total_ = nullptr;
};

} // namespace cardmatch
