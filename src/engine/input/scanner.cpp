#include "scanner.h"

#include <utility>

namespace cardmatch {

void Scanner::offer(Choices choices, Time now) {
    if (choices != choices_) {
        choices_ = std::move(choices);
        row_ = 0;
        item_ = choices_.staysOpen ? std::optional<std::size_t>(0) : std::nullopt;
        movedAt_ = now;
    }
}

std::span<const int> Scanner::lit() const {
    if (choices_.rows.empty()) {
        return {};
    }
    const std::span<const int> row = choices_.rows[row_];
    return item_ ? row.subspan(*item_, 1) : row;
}

std::optional<Time> Scanner::movedAt() const {
    const std::size_t stops =
        choices_.staysOpen ? choices_.rows.front().size() : choices_.rows.size() + (item_ ? 1 : 0);
    return stops > 1 ? std::optional(movedAt_) : std::nullopt;
}

void Scanner::step(Time now) {
    movedAt_ = now;
    if (!item_) {
        row_ = (row_ + 1) % choices_.rows.size();
    } else if (++*item_ == choices_.rows[row_].size()) {
        item_ = choices_.staysOpen ? std::optional<std::size_t>(0) : std::nullopt;
    }
}

std::optional<int> Scanner::press(Time now) {
    if (choices_.rows.empty()) {
        return std::nullopt;
    }
    movedAt_ = now;
    if (item_) {
        return lit().front();
    }
    item_ = 0;
    return std::nullopt;
}

} // namespace cardmatch
