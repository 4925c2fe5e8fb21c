#include "dialog_parts.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace cardmatch {

QLabel* plainLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QString shortLine(const QString& text, const QWidget& shownIn, int letters) {
    const QFontMetrics metrics = shownIn.fontMetrics();
    return metrics.elidedText(text.simplified(), Qt::ElideMiddle,
                              metrics.averageCharWidth() * letters);
}

QMessageBox* askBeforeLoss(QWidget* parent, const QString& question, const QString& button,
                           std::function<void()> goAhead) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent->windowTitle(), {}, QMessageBox::Cancel,
                                parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    const QPushButton* yes = box->addButton(button, QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [box, yes, goAhead = std::move(goAhead)] {
        if (box->clickedButton() == yes) {
            goAhead();
        }
    });
    box->open();
    return box;
}

void growOverParent(QWidget& dialog, QSize wanted) {
    const QMargins frame(8, 36, 8, 8);
    const QRect room = dialog.screen()->availableGeometry().marginsRemoved(frame);
    QRect place({}, wanted.boundedTo(room.size()));
    place.moveCenter(dialog.parentWidget()->window()->geometry().center());
    place.moveTo(std::clamp(place.left(), room.left(), room.right() + 1 - place.width()),
                 std::clamp(place.top(), room.top(), room.bottom() + 1 - place.height()));
    dialog.setGeometry(place);
}

} // namespace cardmatch
