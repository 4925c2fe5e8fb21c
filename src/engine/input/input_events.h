#pragma once

#include "answers.h"

#include <cmath>
#include <string>

namespace cardmatch {

/// What lies under a pointer, or has the keyboard's focus.
struct Target {
    enum class Kind {
        Background,
        Card,
        Answer,
        Tool,    ///< A button of the bar that acts at once.
        Control, ///< Any other button. It stays as it is for whoever sets a game up.
        Dialog,  ///< Anything in a dialog or a menu, which has its own keys too.
    };

    Kind kind = Kind::Background;
    int index = 0; ///< The Place, the Answer, or any number that tells one control from the next.

    [[nodiscard]] static Target card(Place place) { return {Kind::Card, place}; }
    [[nodiscard]] static Target of(Answer answer) {
        return {Kind::Answer, static_cast<int>(answer)};
    }

    [[nodiscard]] bool isCard() const { return kind == Kind::Card; }
    [[nodiscard]] bool isOnBar() const { return kind == Kind::Tool || kind == Kind::Control; }
    [[nodiscard]] std::optional<Answer> answer() const {
        return kind == Kind::Answer ? std::optional(static_cast<Answer>(index)) : std::nullopt;
    }

    friend bool operator==(Target, Target) = default;
};

struct Pointer {
    enum class Kind { Mouse, OtherButton, Finger };

    Kind kind = Kind::Mouse;
    Target target;
    int x = 0; ///< In pixels, from the window's top left corner.
    int y = 0;
    Time time{}; ///< When it happened, which on a slow device is well before it is reported.
    int id = 0;
    bool isPrimary = true; ///< No other finger was down when it began.

    [[nodiscard]] double distanceTo(const Pointer& other) const {
        return std::hypot(x - other.x, y - other.y);
    }
};

struct Key {
    std::string name; ///< As on the web, with letters in lower case: "ArrowLeft", " ", "7", "q".
    Target target;
    bool withControl = false;
    bool withAlt = false; ///< Or with the system's key.
    bool isRepeat = false;

    [[nodiscard]] bool isModifier() const {
        return name == "Shift" || name == "Control" || name == "Alt" || name == "Meta";
    }

    /// Shift does not count, since some layouts need it for their digits.
    [[nodiscard]] bool isPlain() const { return !withControl && !withAlt && !isRepeat; }
};

/// Nothing for a key that does not move on a board.
[[nodiscard]] std::optional<Cursor::Move> moveFor(const Key& key);

} // namespace cardmatch
