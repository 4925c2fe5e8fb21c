#include "round_store.h"

#include "saved_learning.h"
#include "stored_form.h"

#include <QDir>

namespace cardmatch {

RoundStore::RoundStore(const QString& dataFolder, Notify notify)
    : notify_(std::move(notify)), folder_(dataFolder + "/learning", notify_) {}

std::vector<Round> RoundStore::load() {
    std::vector<Round> rounds = unsaved_;
    for (const QString& name : QDir(folder_.pathOf({})).entryList({"*.jsonl"}, QDir::Files)) {
        std::ranges::move(folder_.read<Round>(name, Stored::Rounds, Repair::IfPossible, parseRound),
                          std::back_inserter(rounds));
    }
    return distinctRounds(std::move(rounds));
}

void RoundStore::save(const Round& round) {
    unsaved_.push_back(round);
    unsaved_ = distinctRounds(std::move(unsaved_));
    flush();
}

void RoundStore::flush() {
    const auto fail = [this](const StorageNotice& cause) {
        notify_({StorageNotice::Kind::Unwritable, cause.path, cause.reason, Stored::Rounds});
    };
    attempt(fail, [this] {
        for (; !unsaved_.empty(); unsaved_.pop_back()) {
            write(unsaved_.back());
        }
    });
}

void RoundStore::write(const Round& round) {
    const QString name = QString::fromStdString(isoDay(round.day)) + ".jsonl";
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<Round> rounds =
        folder_.read<Round>(name, Stored::Rounds, Repair::OrThrow, parseRound);
    rounds.push_back(round);
    folder_.writeLines(name, distinctRounds(std::move(rounds)), roundText);
}

} // namespace cardmatch
