#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include <functional>

class QMessageBox;
class QTextCharFormat;
class QTextEdit;

namespace cardmatch {

// What dialogs share. The user's text is shown as it was typed.

/// Qt 6.4 can leave a button box among its own buttons in the focus chain, where it hands Tab back
/// to the first of them. This one is passed over.
class ButtonBox final : public QDialogButtonBox {
public:
    /// Its Close or Cancel rejects the dialog.
    ButtonBox(StandardButtons buttons, QDialog* dialog) : QDialogButtonBox(buttons, dialog) {
        connect(this, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    }

    QPushButton* add(const QString& text, const auto& press, ButtonRole role = ActionRole) {
        QPushButton* button = addButton(text, role);
        connect(button, &QPushButton::clicked, this, press);
        return button;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { setFocusProxy(nullptr); }
};

/// Lays the parts out below each other. A tight column has no margins and no gaps.
QVBoxLayout* columnIn(QWidget* parent, std::initializer_list<QWidget*> parts);
QVBoxLayout* tightColumnIn(QWidget* parent, std::initializer_list<QWidget*> parts = {});

/// It wraps, and a long word does not widen its window.
[[nodiscard]] QLabel* plainLabel(QWidget* parent, const QString& text = {});

/// Only its weight is set, so the rest follows the widget's.
[[nodiscard]] inline QFont boldFont() {
    QFont bold;
    bold.setBold(true);
    return bold;
}

[[nodiscard]] inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

inline void setAllEnabled(const QWidgetList& widgets, bool enabled) {
    std::ranges::for_each(widgets, [enabled](QWidget* widget) { widget->setEnabled(enabled); });
}

/// Text with a caret, which a screen reader follows line by line.
[[nodiscard]] QTextEdit* readingPane(QWidget* parent);
[[nodiscard]] QTextCharFormat boldFormat();

/// One line of at most about so many letters' width.
[[nodiscard]] QString shortLine(const QString& text, const QWidget& shownIn, int letters);

/// Asks before something is lost, and returns at once. The safe answer is the default.
QMessageBox* askBeforeLoss(QWidget* parent, const QString& question, const QString& button,
                           std::function<void()> goAhead);

/// Where a window can be on its screen, with room left for its title bar and frame.
[[nodiscard]] QRect roomOnScreen(const QWidget& window);

/// Gives a dialog this size, or what the screen has room for, and centres it on its parent.
void growOverParent(QWidget& dialog, QSize wanted);

/// An action that opens the dialog that `create` makes, or raises it if it is open. The dialog is
/// not modal, so Reset and Quit go on working, and it is deleted when it closes.
[[nodiscard]] QAction* dialogAction(const QString& text, const QKeySequence& shortcut,
                                    QObject* parent, std::function<QDialog*()> create);

// Each chooser returns at once. It calls back unless the user cancels or `parent` is gone by then.

using PathsChosen = std::function<void(const QStringList&)>;

/// It has no filter, since the content decides how a file is read, whatever its name.
void chooseFilesToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen);
void chooseFolderToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen);

/// The suffix of `suggestedName` is added to a name that has none.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      const QString& suggestedName,
                      const std::function<void(const QString&)>& chosen);

/// A key that is held down triggers it only once.
QAction* commandAction(const QString& text, const QKeySequence& shortcut, QObject* parent,
                       const std::function<void()>& act);

QPushButton* addButton(QLayout* layout, const QString& text, QWidget* parent,
                       const std::function<void()>& press);

/// Shows a dialog that is not modal, and deletes it when it closes.
void showUntilClosed(QDialog* dialog);

/// In place of setWindowTitle(), which would take "[*]" for the mark of unsaved changes.
void setPlainTitle(QWidget& window, QString title);

/// For as long as `context` lives, `take` sees each event first, and says whether it took it.
void filterEvents(QObject& watched, QObject* context, std::function<bool(QEvent&)> take);

/// The same for one type of event, which is never taken.
void onEvent(QObject& watched, QEvent::Type type, QObject* context,
             const std::function<void()>& act);

/// Paints with smooth edges, under whatever the widget paints itself.
void onPaint(QWidget& widget, const std::function<void(QPainter&)>& paint);

/// A part of a dialog that asks for its content's height, and scrolls where a screen is too small
/// for that.
class ScrollingPane final : public QScrollArea {
public:
    ScrollingPane(QWidget* content, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override { return widget()->sizeHint(); }
};

} // namespace cardmatch
