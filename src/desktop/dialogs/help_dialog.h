#pragma once

#include <QDialog>

class QMainWindow;

namespace cardmatch {

/// How to Play: the rules, and every key that the window answers to.
class HelpDialog final : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QMainWindow* window);

private:
    [[nodiscard]] QWidget* rulesPane();
    [[nodiscard]] QWidget* keysPane(const QMainWindow& window);
};

} // namespace cardmatch
