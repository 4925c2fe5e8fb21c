#pragma once

#include "board_view.h"
#include "hidden_cards.h"
#include "languages.h"
#include "main_window.h"
#include "storage.h"

#include <QDialog>
#include <QImage>
#include <QTemporaryDir>

namespace cardmatch {

using namespace std::chrono_literals;

/// The real window on a clock that the test moves. It acts through mouse and key events, and reads
/// what a player or a screen reader would.
class WindowRig {
public:
    /// Files go under `home`, or without it in a temporary folder.
    explicit WindowRig(const Setup& setup = {}, Pace pace = {}, const QString& home = {},
                       bool continueLatest = false);

    [[nodiscard]] Storage& storage() { return storage_; }
    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] BoardView& board() const;
    [[nodiscard]] const Play& play() { return HiddenCards::of(window_.driver().game()); }

    void pass(Time time);
    void moveClockOnly(Time time) { now_ += time; }
    void click(Place place);
    void click(Guess guess);
    void pointAt(const QWidget& widget);
    void clickButton(const QString& text) const;
    void chooseFromMenu(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Face-down places that match, or that do not.
    [[nodiscard]] Guess findMatch();
    [[nodiscard]] Guess findMiss();

    /// Matches every pair, and returns the last. It leaves the card at `last` to the end.
    Guess win(Place last = -1);

    /// The control in an open dialog that has this label.
    template <typename Control>
    [[nodiscard]] Control* control(const QString& label) const {
        return qobject_cast<Control*>(labelled(label));
    }

    /// Waits for the dialog whose title starts so.
    [[nodiscard]] QDialog& dialogTitled(const QString& start) const;

    /// A card's accessible name after its row and column.
    [[nodiscard]] QString state(Place place) const;
    [[nodiscard]] int countState(const QString& state) const;
    [[nodiscard]] QAbstractButton* shownButton(const QString& text) const;
    [[nodiscard]] bool showsText(const QString& part) const;
    [[nodiscard]] Place focusedPlace() const;
    [[nodiscard]] QImage pixels(Place place) const;

private:
    [[nodiscard]] Guess findGuess(bool matching, Place except = -1);
    [[nodiscard]] QWidget* labelled(const QString& label) const;

    LanguageScope language_{"en"};
    Time now_{};
    QTemporaryDir ownHome_;
    Storage storage_;
    MainWindow window_;
};

} // namespace cardmatch
