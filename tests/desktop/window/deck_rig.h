#pragma once

#include "deck_library.h"
#include "window_rig.h"

#include <QDialog>
#include <QTest>

class QMimeData;

namespace cardmatch {

class PairTable;
class EditorDialog;

/// What QDragEnterEvent takes without a warning.
using DragPoint = std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint>;

/// A home folder that outlives a window, with files to make decks of.
class DeckHome {
public:
    [[nodiscard]] QString path() const { return root_.filePath("home"); }
    [[nodiscard]] DeckLibrary library() const;

    /// The titles of the user's decks.
    [[nodiscard]] QStringList keptTitles() const;
    [[nodiscard]] Deck kept(const QString& title) const;

    /// Keeps the pairs "a0" and "b0", "a1" and "b1", and so on.
    Deck keepWords(const QString& title, int pairs) const;

    QString write(const QString& name, const QByteArray& content) const;

    /// A folder of different pictures, from "photo 1.png" on.
    QString photos(const QString& name, int count) const;

private:
    QTemporaryDir root_;
};

/// A WindowRig that also drops things, and works in dialogs.
class DeckRig : public WindowRig {
public:
    explicit DeckRig(const DeckHome& home, const Setup& setup = {}, bool continueLatest = false)
        : WindowRig(setup, {}, home.path(), continueLatest) {}

    /// Whether `target` took it as a copy, though a move was proposed.
    static bool drop(QWidget& target, const QMimeData& data);
    static bool drop(QWidget& target, const QString& path);

    /// Drops a path on the window, and waits for its cards.
    EditorDialog& preview(const QString& path);

    /// Waits until one is showing.
    template <typename Dialog>
    Dialog& dialog() {
        Dialog* found = nullptr;
        waitUntil([&] {
            for (Dialog* each : window().findChildren<Dialog*>()) {
                found = each->isVisible() ? each : found;
            }
            return found != nullptr;
        });
        return *found;
    }

    /// Throws if it does not come true.
    static void waitUntil(const std::function<bool()>& condition);
    void waitForText(const QString& part);
    void waitForDeck(const QString& title);

    static void clickIn(QWidget& dialog, const QString& button);
    static PairTable& table(QWidget& dialog);

    /// The library's titles, or the editor's pairs as "dog – perro".
    static QStringList rows(QWidget& dialog);

    /// To whatever has the focus, as a keyboard does. It knows \t and \r.
    static void type(QWidget& dialog, const QString& keys);
    void retype(const QString& label, const QString& text);

    /// Opens the Decks menu and clicks an entry, whose text is given as the menu has it.
    void clickInDecksMenu(const QString& text);
};

} // namespace cardmatch
