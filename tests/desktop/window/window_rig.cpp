#include "window_rig.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QTest>

#include <algorithm>
#include <stdexcept>

namespace cardmatch {

WindowRig::WindowRig(const Setup& setup, Pace pace, const QString& home, bool continueLatest)
    : storage_(Folders::under(home.isEmpty() ? ownHome_.path() : home)),
      window_(
          setup, {.pace = pace}, storage_, [this] { return now_; },
          DeckFolders::under(home.isEmpty() ? ownHome_.path() : home)) {
    if (storage_.settings().windowSize.isEmpty()) {
        window_.resize(1280, 720);
    }
    window_.takeUpUnfinished(continueLatest);
    window_.show();
    if (!QTest::qWaitForWindowActive(&window_)) {
        throw std::runtime_error("the window did not become active");
    }
}

BoardView& WindowRig::board() const {
    return *window_.findChild<BoardView*>();
}

void WindowRig::pass(Time time) {
    now_ += time;
    window_.driver().advance();
    board().animate();
}

void WindowRig::click(Place place) {
    const QWidget* card = board().card(place);
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {},
                      card->mapTo(&window_, card->rect().center()));
}

void WindowRig::click(Guess guess) {
    click(guess.first);
    click(guess.second);
}

void WindowRig::pointAt(const QWidget& widget) {
    const QPoint middle = widget.mapTo(&window_, widget.rect().center());
    QTest::mouseMove(window_.windowHandle(), middle + QPoint(1, 1));
    QTest::mouseMove(window_.windowHandle(), middle);
}

QAbstractButton* WindowRig::shownButton(const QString& text) const {
    for (auto* button : window_.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            return button;
        }
    }
    return nullptr;
}

void WindowRig::clickButton(const QString& text) const {
    QAbstractButton* button = shownButton(text);
    if (!button) {
        throw std::runtime_error("no button says " + text.toStdString());
    }
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void WindowRig::chooseFromMenu(const QString& text) {
    for (const auto* menu : window_.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && action->text().remove('&') == text) {
                action->trigger();
                return;
            }
        }
    }
    throw std::runtime_error("no menu offers " + text.toStdString());
}

void WindowRig::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_.windowHandle(), key, modifiers);
}

Guess WindowRig::findMatch() {
    return findGuess(true);
}

Guess WindowRig::findMiss() {
    return findGuess(false);
}

Guess WindowRig::findGuess(bool matching, Place except) {
    const Deal deal = play().record().deal;
    for (Place first = 0; first < deal.grid.places(); ++first) {
        for (Place second = first + 1; second < deal.grid.places(); ++second) {
            if (first != except && second != except && play().table().isFaceDown(first) &&
                play().table().isFaceDown(second) &&
                (deal.cards[first].key == deal.cards[second].key) == matching) {
                return {first, second};
            }
        }
    }
    throw std::runtime_error("the table has no such guess");
}

Guess WindowRig::win(Place last) {
    Guess guess;
    for (int left = play().table().pairs() - play().table().matches; left > 0; --left) {
        guess = findGuess(true, left > 1 ? last : -1);
        click(guess);
    }
    return guess;
}

QWidget* WindowRig::labelled(const QString& label) const {
    for (const auto* candidate : window_.findChildren<QLabel*>()) {
        if (candidate->buddy() != nullptr && candidate->text().remove('&') == label) {
            return candidate->buddy();
        }
    }
    throw std::runtime_error("nothing is labelled " + label.toStdString());
}

QString WindowRig::state(Place place) const {
    const auto* spoken = QAccessible::queryAccessibleInterface(board().card(place));
    return spoken->text(QAccessible::Name).section(", ", 2);
}

QDialog& WindowRig::dialogTitled(const QString& start) const {
    QDialog* found = nullptr;
    const auto isOpen = [&] {
        for (QDialog* each : window_.findChildren<QDialog*>()) {
            found = each->isVisible() && each->windowTitle().startsWith(start) ? each : found;
        }
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isOpen, 20'000)) {
        throw std::runtime_error("no dialog opened: " + start.toStdString());
    }
    return *found;
}

int WindowRig::countState(const QString& state) const {
    const auto cards = board().findChildren<CardButton*>();
    return static_cast<int>(std::ranges::count_if(cards, [&](const CardButton* card) {
        return card->isVisible() && card->accessibleName().endsWith(", " + state);
    }));
}

bool WindowRig::showsText(const QString& part) const {
    return std::ranges::any_of(window_.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(part);
    });
}

Place WindowRig::focusedPlace() const {
    const auto cards = board().findChildren<CardButton*>();
    return static_cast<Place>(cards.indexOf(QApplication::focusWidget()));
}

QImage WindowRig::pixels(Place place) const {
    return board().grab(board().card(place)->geometry()).toImage();
}

} // namespace cardmatch
