#include "progress.h"

#include <algorithm>

namespace cardmatch {

WordState WordProgress::stateOn(LocalDay today) const {
    if (!last) {
        return WordState::New;
    }
    if (last != Mark::Right) {
        return last == Mark::Wrong ? WordState::Missed : WordState::Shown;
    }
    return today >= due() ? WordState::Due : WordState::Known;
}

LocalDay WordProgress::due() const {
    const int days = last == Mark::Right && recollection ? recollection->interval() : 0;
    return lastAnswered + std::chrono::days(days);
}

Progress::Progress(std::span<const Round> rounds) {
    for (const Round& round : rounds) {
        add(round);
    }
}

void Progress::add(const Round& round) {
    const std::vector<Mark> marks = round.marks().value_or(std::vector<Mark>());
    ++rounds_;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        WordProgress& word = words_[round.pairs[index]];
        word.lastRound = rounds_;
        if (!word.last) {
            word.last = Mark::Unproven;
            word.firstShown = word.lastAnswered = round.day;
        }
        if (const Mark mark = marks[index]; mark != Mark::Unproven) {
            const auto days = static_cast<int>((round.day - word.lastAnswered).count());
            word.recollection = Recollection::after(word.recollection, days, mark == Mark::Right);
            word.lastAnswered = round.day;
            word.last = mark;
            ++(mark == Mark::Right ? word.right : word.wrong);
        }
    }
}

const WordProgress& Progress::of(const std::string& identity) const {
    static const WordProgress unseen;
    const auto found = words_.find(identity);
    return found == words_.end() ? unseen : found->second;
}

} // namespace cardmatch
