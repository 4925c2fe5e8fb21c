#pragma once

#include "setup.h"

#include <QDialog>

#include <optional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace cardmatch {

/// Chooses the next game, starting from the current one.
class NewGameDialog final : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& current, QWidget* parent);

signals:
    void chosen(const cardmatch::Setup& setup);

private:
    /// Nothing while the typed deal number is not one.
    [[nodiscard]] std::optional<Setup> choice() const;
    void refresh();

    QComboBox* game_;
    QLabel* goal_;
    QLineEdit* deal_;
    QLabel* problem_;
    QPushButton* start_ = nullptr;
};

} // namespace cardmatch
