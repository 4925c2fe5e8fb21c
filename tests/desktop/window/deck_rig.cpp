#include "deck_rig.h"

#include "atomic_file.h"
#include "editor_dialog.h"
#include "pair_table.h"
#include "sides.h"
#include "text_side.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>

namespace cardmatch {

DeckLibrary DeckHome::library() const {
    return {DeckFolders::under(path()), [](const StorageNotice&) {}};
}

QStringList DeckHome::keptTitles() const {
    QStringList titles;
    for (const DeckEntry& entry : library().list()) {
        if (!entry.shipped) {
            titles.append(entry.title);
        }
    }
    return titles;
}

Deck DeckHome::kept(const QString& title) const {
    for (const DeckEntry& entry : library().list()) {
        if (entry.title == title) {
            return library().find(entry.id).value();
        }
    }
    throw std::runtime_error("no deck is called " + title.toStdString());
}

Deck DeckHome::keepWords(const QString& title, int pairs) const {
    Deck deck{.id = "words", .title = title.toStdString()};
    for (int pair = 0; pair < pairs; ++pair) {
        deck.pairs.push_back(
            {textSide(QString("a%1").arg(pair)), textSide(QString("b%1").arg(pair))});
    }
    return library().keep(deck);
}

QString DeckHome::write(const QString& name, const QByteArray& content) const {
    writeAtomically(root_.filePath(name), content);
    return root_.filePath(name);
}

QString DeckHome::photos(const QString& name, int count) const {
    const QDir folder(root_.filePath(name));
    folder.mkpath(".");
    for (int number = 1; number <= count; ++number) {
        QImage image(64, 48, QImage::Format_RGB32);
        image.fill(QColor(200, number % 256, number / 256));
        image.save(folder.filePath(QString("photo %1.png").arg(number)));
    }
    return folder.path();
}

bool DeckRig::drop(QWidget& target, const QMimeData& data) {
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    const DragPoint middle = target.rect().center();
    QDragEnterEvent enter(middle, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(target.windowHandle(), &enter);
    if (!enter.isAccepted()) {
        return false;
    }
    QDropEvent release(middle, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(target.windowHandle(), &release);
    return release.isAccepted() && release.dropAction() == Qt::CopyAction;
}

bool DeckRig::drop(QWidget& target, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    return drop(target, data);
}

EditorDialog& DeckRig::preview(const QString& path) {
    if (!drop(window(), path)) {
        throw std::runtime_error("the window refused the drop");
    }
    auto& opened = dialog<EditorDialog>();
    waitUntil([&] { return table(opened).isVisible() && opened.isActiveWindow(); });
    return opened;
}

void DeckRig::waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 30'000)) {
        throw std::runtime_error("what the test waited for did not happen");
    }
}

void DeckRig::waitForText(const QString& part) {
    waitUntil([&] { return showsText(part); });
}

void DeckRig::waitForDeck(const QString& title) {
    waitUntil([&] {
        return play().setup().source.deck() != nullptr &&
               play().setup().source.deck()->title() == title.toStdString();
    });
}

void DeckRig::clickIn(QWidget& dialog, const QString& button) {
    QCoreApplication::sendPostedEvents(nullptr,
                                       QEvent::LayoutRequest); // A new one has no size yet.
    for (auto* each : dialog.findChildren<QAbstractButton*>()) {
        if (each->isVisible() && each->isEnabled() && each->window() == &dialog &&
            each->text().remove('&') == button) {
            QTest::mouseClick(each, Qt::LeftButton, {}, {8, each->height() / 2});
            return;
        }
    }
    throw std::runtime_error("no button offers " + button.toStdString());
}

PairTable& DeckRig::table(QWidget& dialog) {
    return *dialog.findChild<PairTable*>();
}

QStringList DeckRig::rows(QWidget& dialog) {
    const auto* editor = dialog.findChild<PairTable*>();
    const QAbstractItemModel& model =
        *(editor ? editor->model() : dialog.findChild<QListWidget*>()->model());
    QStringList texts;
    for (int row = 0; row < model.rowCount() - (editor ? 1 : 0); ++row) {
        const QString first = model.index(row, 0).data().toString();
        texts.append(editor ? first + " – " + model.index(row, 1).data().toString() : first);
    }
    return texts;
}

void DeckRig::type(QWidget& dialog, const QString& keys) {
    dialog.activateWindow();
    waitUntil([&] { return dialog.isActiveWindow(); });
    for (const QChar key : keys) {
        QTest::keyClick(dialog.windowHandle(), key.toLatin1());
    }
}

void DeckRig::retype(const QString& label, const QString& text) {
    auto* field = control<QLineEdit>(label);
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
}

void DeckRig::clickInDecksMenu(const QString& text) {
    QMenuBar* bar = window().menuBar();
    QAction* decks = bar->actions().at(1);
    // Through the window, as a real click goes. In Qt 6.8 the next one otherwise chooses nothing.
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {},
                      bar->mapTo(&window(), bar->actionGeometry(decks).center()));
    QMenu* menu = decks->menu();
    for (QAction* action : menu->actions()) {
        if (action->text() == text) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            QCoreApplication::processEvents();
            window().activateWindow(); // Offscreen, a menu keeps the focus after it has closed.
            waitUntil([this] { return QGuiApplication::focusWindow() == window().windowHandle(); });
            return;
        }
    }
    throw std::runtime_error("the Decks menu lacks " + text.toStdString());
}

} // namespace cardmatch
