#include "round_store.h"

#include "saved_learning.h"
#include "stored_form.h"

#include <QDir>

namespace cardmatch {

RoundStore::RoundStore(const QString& dataFolder, Notify notify, const QStringList& fallbacks)
    : notify_(std::move(notify)), folder_(dataFolder + "/learning", notify_) {
    for (const QString& root : fallbacks) {
        fallbacks_.emplace_back(root, dataFolder + "/learning", notify_);
    }
}

std::vector<Round> RoundStore::load() {
    std::vector<Round> rounds = unsaved_;
    for (const QString& name : QDir(folder_.pathOf({})).entryList({"*.jsonl"}, QDir::Files)) {
        std::ranges::move(folder_.read<Round>(name, Stored::Rounds, Repair::IfPossible, parseRound),
                          std::back_inserter(rounds));
    }
    for (FallbackFolder& fallback : fallbacks_) {
        std::ranges::move(heldIn(fallback, Repair::IfPossible), std::back_inserter(rounds));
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
        StorageNotice notice{StorageNotice::Kind::Unwritable, cause.path, cause.reason,
                             Stored::Rounds};
        notice.fallback = saveToFallback();
        isHeld_ = !notice.fallback.isEmpty();
        notify_(notice);
    };
    attempt(fail, [this] {
        for (; !unsaved_.empty(); unsaved_.pop_back()) {
            write(unsaved_.back());
        }
    });
    for (FallbackFolder& fallback : fallbacks_) {
        if (unsaved_.empty() && fallback.holdsGames()) {
            attempt(passOver, [&] { takeBack(fallback); });
        }
    }
}

std::vector<Round> RoundStore::heldIn(FallbackFolder& fallback, Repair repair) {
    return fallback.holdsGames()
               ? fallback.read<Round>(FallbackFolder::fileName, Stored::Rounds, repair, parseRound)
               : std::vector<Round>();
}

QString RoundStore::saveToFallback() {
    QString taker;
    for (FallbackFolder& fallback : fallbacks_) {
        if (taker.isEmpty() && fallback.prepare()) {
            attempt(passOver, [&] {
                const StoreFolder::Lock lock = fallback.lock();
                std::vector<Round> rounds = heldIn(fallback, Repair::OrThrow);
                rounds.insert(rounds.end(), unsaved_.begin(), unsaved_.end());
                fallback.writeLines(FallbackFolder::fileName, distinctRounds(rounds), roundText);
                taker = fallback.root();
            });
        }
    }
    return taker;
}

void RoundStore::takeBack(FallbackFolder& fallback) {
    const StoreFolder::Lock lock = fallback.lock();
    for (const Round& round : heldIn(fallback, Repair::OrThrow)) {
        write(round);
    }
    fallback.write(FallbackFolder::fileName, {});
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
