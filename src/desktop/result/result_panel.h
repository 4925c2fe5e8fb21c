#pragma once

#include "pace.h"

#include <QList>
#include <QPointer>
#include <QWidget>

class QAction;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace cardmatch {

struct ResultMessage {
    QString headline;
    QString details;
    QString note;           ///< In smaller type, below the details.
    QString defaultButton;  ///< It emits ResultPanel::dismissed().
    QList<QAction*> extras; ///< A button for each. The panel stays open behind what they open.
};

/// The message at the end of a game. It lies over its parent and is not modal, so the menus, Reset
/// and Quit go on working.
class ResultPanel final : public QWidget {
    Q_OBJECT

public:
    ResultPanel(Clock clock, QWidget* parent);

    /// Opens as near the centre as it can without covering the given widgets.
    void present(const ResultMessage& message, const QList<QWidget*>& keepClear);

    /// Takes a child widget to show above the buttons, in place of any earlier one. It may be null.
    void setInset(QWidget* inset);

    /// Shows the message's details and note, when more is known. The buttons and the focus stay.
    void amend(const ResultMessage& message);

    /// Whether a click or key now would be the second half of the one that dismissed the panel.
    [[nodiscard]] bool wasJustDismissed() const { return clock_() < doubleClickEnd_; }

    /// For an extra that starts a game, and so dismisses the panel too.
    void ignoreDoubleClick();

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isListening() const { return clock_() - openedAt_ >= Pace::resultDeafFor; }
    [[nodiscard]] QPushButton* addButton();
    void setExtras(const QList<QAction*>& actions);
    void pressEnter();
    void dismiss();
    void findRoom();

    Clock clock_;
    Time openedAt_{};
    Time doubleClickEnd_{};
    QList<QPointer<QWidget>> keepClear_;
    QLabel* headline_;
    QLabel* details_;
    QLabel* note_;
    QWidget* inset_ = nullptr;
    QHBoxLayout* buttons_;
    QPushButton* again_;
    QList<QPushButton*> extras_;
};

} // namespace cardmatch
