#pragma once

#include <QObject>

class QWidget;

namespace cardmatch {

class BoardView;
class GameDriver;

/// For play with one switch: it shows which cards are lit, and takes Space, Enter and any click.
/// Dialogs, menus and shortcuts stay as they are, for whoever sets the game up.
class SwitchInput final : public QObject {
    Q_OBJECT

public:
    /// `table` holds the board and the winning message.
    SwitchInput(const GameDriver& driver, BoardView& board, QWidget& table);

    void setOn(bool on);

signals:
    void pressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool takesInputOf(const QObject* receiver, bool isClick) const;
    void showLight();

    const GameDriver& driver_;
    BoardView& board_;
    QWidget& table_;
};

} // namespace cardmatch
