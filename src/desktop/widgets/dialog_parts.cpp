#include "dialog_parts.h"

#include "captions.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QScreen>
#include <QTextEdit>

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

QTextEdit* readingPane(QWidget* parent) {
    auto* pane = new QTextEdit(parent);
    pane->setReadOnly(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    pane->setTabChangesFocus(true);
    return pane;
}

QTextCharFormat boldFormat() {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    return bold;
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
    const auto dialog = std::make_shared<QPointer<QDialog>>();
    return commandAction(text, shortcut, parent, [create = std::move(create), dialog] {
        if (!*dialog || !(*dialog)->isVisible()) {
            *dialog = create();
            (*dialog)->setModal(false);
        }
        showUntilClosed(*dialog);
        (*dialog)->raise();
    });
}

void chooseFilesToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen) {
    openChooser(parent, title, QFileDialog::ExistingFiles, chosen);
}

void chooseFolderToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen) {
    openChooser(parent, title, QFileDialog::Directory, chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      const QString& suggestedName,
                      const std::function<void(const QString&)>& chosen) {
    auto* chooser = new QFileDialog(parent, title, QDir::homePath(), filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    chooser->selectFile(QString::fromStdString(portableFileName(suggestedName.toStdString())));
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

QAction* commandAction(const QString& text, const QKeySequence& shortcut, QObject* parent,
                       const std::function<void()>& act) {
    auto* action = new QAction(text, parent);
    action->setShortcut(shortcut);
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, parent, act);
    return action;
}

QPushButton* addButton(QLayout* layout, const QString& text, QWidget* parent,
                       const std::function<void()>& press) {
    auto* button = new QPushButton(text, parent);
    QObject::connect(button, &QPushButton::clicked, parent, press);
    layout->addWidget(button);
    return button;
}

void showUntilClosed(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
    dialog->activateWindow();
}

void setPlainTitle(QWidget& window, QString title) {
    window.setWindowTitle(title.replace("[*]", "[*][*]"));
}

void filterEvents(QObject& watched, QObject* context, std::function<bool(QEvent&)> take) {
    struct Filter final : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override { return take(*event); }
        std::function<bool(QEvent&)> take;
    };
    auto* filter = new Filter(context);
    filter->take = std::move(take);
    watched.installEventFilter(filter);
}

void onEvent(QObject& watched, QEvent::Type type, QObject* context,
             const std::function<void()>& act) {
    filterEvents(watched, context, [=](const QEvent& event) {
        if (event.type() == type) {
            act();
        }
        return false;
    });
}

void onPaint(QWidget& widget, const std::function<void(QPainter&)>& paint) {
    onEvent(widget, QEvent::Paint, &widget, [&widget, paint] {
        QPainter painter(&widget);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    });
}

ScrollingPane::ScrollingPane(QWidget* content, QWidget* parent) : QScrollArea(parent) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(content);
    onEvent(*content, QEvent::LayoutRequest, this, [this] { updateGeometry(); });
    // Qt follows the focus only when Tab moves it.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focused) {
        if (focused != nullptr && widget()->isAncestorOf(focused)) {
            ensureWidgetVisible(focused, 0, 0);
        }
    });
}

} // namespace cardmatch
