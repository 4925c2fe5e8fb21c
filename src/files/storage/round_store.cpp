#include "round_store.h"

#include "iso_date.h"
#include "saved_learning.h"

#include <QDir>

namespace cardmatch {

RoundStore::RoundStore(const QString& dataFolder, Notify notify)
    : notify_(std::move(notify)), folder_(dataFolder + "/learning", notify_) {}

std::vector<Round> RoundStore::load() {
    std::vector<Round> rounds = unsaved_;
    for (const QString& name : QDir(folder_.pathOf({})).entryList({"*.jsonl"}, QDir::Files)) {
        attempt(notify_, [&] {
            std::ranges::move(
                folder_.read<Round>(name, Stored::Rounds, Repair::IfPossible, parseRound),
                std::back_inserter(rounds));
        });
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
    const QString day = QString::fromStdString(isoText(Date(round.day))).section('T', 0, 0);
    const QString name = day + ".jsonl";
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<Round> rounds =
        folder_.read<Round>(name, Stored::Rounds, Repair::OrThrow, parseRound);
    rounds.push_back(round);
    QByteArray lines;
    for (const Round& each : distinctRounds(std::move(rounds))) {
        lines.append(roundText(each)).append('\n');
    }
    folder_.write(name, lines);
}

} // namespace cardmatch
