#pragma once

#include "answers.h"
#include "dialog_parts.h"

#include <QMap>

namespace cardmatch {

class PictureButton;

struct ResultMessage {
    QString headline;
    QString details;
    QString note; ///< In smaller type, below the details.
    QString spoken;
    QMap<Answer, QString> answers; ///< With the names of their buttons.
    bool isSimple = false;         ///< Only the headline and large pictures.
};

/// The message at the end of a game. It lies below the board, so it covers no card, and it takes
/// its size from its parent's. It is not modal, so the menus, Reset and Quit go on working.
class ResultPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(QWidget* parent);

    /// `inset` is a child widget to show where there is room, in place of any earlier one, or null.
    void present(const ResultMessage& message, QWidget* inset);

    /// Shows the message's details and note, when more is known. The buttons and the focus stay.
    void amend(const ResultMessage& message);

signals:
    void answered(cardmatch::Answer answer);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void scaleTo(QSize room);
    void arrange();

    bool isSimple_ = false;
    QLabel* headline_ = plainLabel(this);
    QLabel* details_ = plainLabel(this);
    QLabel* note_ = plainLabel(this);
    QWidget* inset_ = nullptr;
    QMap<Answer, PictureButton*> answers_;
    QBoxLayout* parts_ = new QVBoxLayout(this);
    QVBoxLayout* buttons_ = new QVBoxLayout;
};

} // namespace cardmatch
