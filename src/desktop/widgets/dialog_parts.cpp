#include "dialog_parts.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace cardmatch {
namespace {

void openChooser(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const PathsChosen& chosen) {
    auto* chooser = new QFileDialog(parent, title);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(mode);
    // Queued, so that what it opens is not hidden by the window that gets the focus back.
    QObject::connect(chooser, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    chooser->open();
}

} // namespace

QVBoxLayout* columnIn(QWidget* parent, std::initializer_list<QWidget*> parts) {
    auto* column = new QVBoxLayout(parent);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    return column;
}

QVBoxLayout* tightColumnIn(QWidget* parent, std::initializer_list<QWidget*> parts) {
    QVBoxLayout* column = columnIn(parent, parts);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QLabel* plainLabel(QWidget* parent, const QString& text) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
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

// The true frame is not known until the window has been shown.
QRect roomOnScreen(const QWidget& window) {
    const QMargins frame(8, 36, 8, 8);
    return window.screen()->availableGeometry().marginsRemoved(frame);
}

void growOverParent(QWidget& dialog, QSize wanted) {
    const QRect room = roomOnScreen(dialog);
    QRect place({}, wanted.expandedTo(dialog.minimumSizeHint()).boundedTo(room.size()));
    place.moveCenter(dialog.parentWidget()->window()->geometry().center());
    place.moveTo(std::clamp(place.left(), room.left(), room.right() + 1 - place.width()),
                 std::clamp(place.top(), room.top(), room.bottom() + 1 - place.height()));
    dialog.setGeometry(place);
}

QAction* dialogAction(const QString& text, const QKeySequence& shortcut, QObject* parent,
                      std::function<QDialog*()> create) {
    auto* action = new QAction(text, parent);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, action,
                     [create = std::move(create), dialog = QPointer<QDialog>()]() mutable {
                         if (!dialog || !dialog->isVisible()) {
                             dialog = create();
                             dialog->setAttribute(Qt::WA_DeleteOnClose);
                             dialog->setModal(false);
                             dialog->show();
                         }
                         dialog->raise();
                         dialog->activateWindow();
                     });
    return action;
}

void chooseFilesToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen) {
    openChooser(parent, title, QFileDialog::ExistingFiles, chosen);
}

void chooseFolderToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen) {
    openChooser(parent, title, QFileDialog::Directory, chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      QString suggestedName, const std::function<void(const QString&)>& chosen) {
    suggestedName.replace('/', '-');
    auto* chooser = new QFileDialog(parent, title, QDir::homePath(), filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    chooser->selectFile(suggestedName);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

} // namespace cardmatch
