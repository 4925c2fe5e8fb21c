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
    std::map<Answer, QString> answers; ///< With the names of their buttons.
    bool isSimple = false;             ///< Only the headline and large pictures.
};

/// The message at the end of a game. It lies below the board, so it covers no card, and it takes
/// its size from its parent's. It is not modal, so the menus, Reset and Quit go on working.
class ResultPanel final : public QWidget {
    Q_OBJECT

public:
    /// It joins its parent's layout. `inset` is shown where there is room, unless it is null.
    ResultPanel(const ResultMessage& message, QWidget* inset, QWidget* parent);

    /// Shows the message's details and note, when more is known. The buttons and the focus stay.
    void amend(const ResultMessage& message);

signals:
    void answered(cardmatch::Answer answer);

private:
    void scaleTo(QSize room);
    void arrange();

    bool isSimple_;
    QWidget* inset_;
    QLabel* headline_ = plainLabel(this);
    QLabel* details_ = plainLabel(this);
    QLabel* note_ = plainLabel(this);
    QMap<Answer, PictureButton*> answers_;
    QBoxLayout* parts_ = new QVBoxLayout(this);
    QVBoxLayout* buttons_ = new QVBoxLayout;
};

} // namespace cardmatch
