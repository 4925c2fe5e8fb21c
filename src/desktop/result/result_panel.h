#pragma once

#include <QList>
#include <QWidget>

#include <functional>
#include <optional>

class QAction;
class QBoxLayout;
class QLabel;

namespace cardmatch {

class PictureButton;

struct ResultMessage {
    QString headline;
    QString details;
    QString note;  ///< In smaller type, below the details.
    QString again; ///< The name of the button that deals the same game again.
    bool offersLarger = false;
    QList<QAction*> extras; ///< A button for each. The panel stays open behind what they open.
};

/// The message at the end of a game. It lies below the board, so it covers no card, and it takes
/// its size from its parent's. It is not modal, so the menus, Reset and Quit go on working.
class ResultPanel final : public QWidget {
    Q_OBJECT

public:
    /// Its buttons do nothing unless it `isListening`.
    ResultPanel(std::function<bool()> isListening, QWidget* parent);

    void present(const ResultMessage& message);

    /// Takes a child widget to show where there is room, in place of any earlier one. It may be
    /// null.
    void setInset(QWidget* inset);

    /// Shows the message's details and note, when more is known. The buttons and the focus stay.
    void amend(const ResultMessage& message);

    /// For the next message: only the headline and large pictures, and no way to put it away.
    void setSimple(bool simple);

    /// The buttons that start a game, which are those that the switch goes through.
    [[nodiscard]] QList<PictureButton*> choices() const;
    void light(std::optional<int> choice);

    /// Presses the panel's button that has the focus, or else the first. It works while hidden too.
    void pressEnter();

signals:
    void againWanted();
    void largerWanted();
    void closeWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void createLayout();
    void setExtras(const QList<QAction*>& actions);
    void scaleTo(QSize room);
    void arrange();

    std::function<bool()> isListening_;
    bool isSimple_ = false;
    QLabel* headline_;
    QLabel* details_;
    QLabel* note_;
    QWidget* inset_ = nullptr;
    PictureButton* again_;
    PictureButton* larger_;
    PictureButton* close_;
    QList<PictureButton*> extras_;
    QBoxLayout* parts_ = nullptr;
    QBoxLayout* buttons_ = nullptr;
    QBoxLayout* extrasRow_ = nullptr;
};

} // namespace cardmatch
