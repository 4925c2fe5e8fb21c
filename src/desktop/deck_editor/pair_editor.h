#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QLineEdit;

namespace cardmatch {

class DraftModel;
class PairGrid;

/// The words of a grid's current pair. Typing changes the cards, and Enter goes to the next pair.
class PairEditor final : public QWidget {
    Q_OBJECT

public:
    /// The grid must already show the model.
    PairEditor(DraftModel& model, PairGrid& grid, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPair();
    void focusField(int side);

    DraftModel& model_;
    PairGrid& grid_;
    std::array<QLabel*, 2> labels_{};
    std::array<QLineEdit*, 2> fields_{};
};

} // namespace cardmatch
