#pragma once

#include "game_clock.h"

#include <optional>
#include <span>
#include <vector>

namespace cardmatch {

/// Choosing with one switch. Each row is lit in turn, and a press opens it; then each of its items
/// is, and a press chooses it. After its last item the row closes again, which is the way back.
class Scanner {
public:
    struct Choices {
        std::vector<std::vector<int>> rows; ///< None is empty.
        bool staysOpen = false;             ///< For one row of buttons, which needs no opening.

        friend bool operator==(const Choices&, const Choices&) = default;
    };

    /// Starts from the top, unless these are the choices already.
    void offer(Choices choices, Time now);

    /// A whole row, one item, or nothing.
    [[nodiscard]] std::span<const int> lit() const;
    [[nodiscard]] bool isRowOpen() const { return item_.has_value(); }

    /// Since when that is lit. Nothing while the light has nowhere else to go.
    [[nodiscard]] std::optional<Time> movedAt() const;

    void step(Time now);

    /// The item that was chosen, if it was one.
    std::optional<int> press(Time now);

private:
    Choices choices_;
    std::size_t row_ = 0;
    std::optional<std::size_t> item_;
    Time movedAt_{};
};

} // namespace cardmatch
