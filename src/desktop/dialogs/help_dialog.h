#pragma once

#include <QDialog>
#include <QKeySequence>

class QMainWindow;

namespace cardmatch {

/// How to Play: the rules, and every key that the window answers to.
class HelpDialog final : public QDialog {
    Q_OBJECT

public:
    struct KeyUse {
        QList<QKeySequence> keys;
        QString effect;
    };

    explicit HelpDialog(QMainWindow* window);

    /// The board's keys, then the shortcuts that the window's actions have now, in menu order.
    [[nodiscard]] static QList<KeyUse> keysOf(const QMainWindow& window);

private:
    [[nodiscard]] QWidget* createRules();
    [[nodiscard]] QWidget* createKeys(const QList<KeyUse>& uses);
};

} // namespace cardmatch
