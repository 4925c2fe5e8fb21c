#include "round_store.h"

#include "saved_learning.h"

#include <QDir>

namespace cardmatch {
namespace {

void mergeRounds(std::vector<Round>& rounds, const std::vector<Round>& later) {
    rounds.insert(rounds.end(), later.begin(), later.end());
    rounds = distinctRounds(std::move(rounds));
}

} // namespace

RoundStore::RoundStore(const QString& dataFolder, const Notify& notify,
                       const QStringList& fallbacks)
    : PatientStore({Stored::Rounds, parseRound, roundText, mergeRounds}, dataFolder + "/learning",
                   notify, fallbacks) {}

std::vector<Round> RoundStore::load() {
    std::vector<Round> rounds;
    for (const QString& name : QDir(folder().pathOf({})).entryList({"*.jsonl"}, QDir::Files)) {
        std::ranges::move(read(folder(), name, Repair::IfPossible), std::back_inserter(rounds));
    }
    return withHeld(std::move(rounds), Repair::IfPossible);
}

void RoundStore::write(const Values& rounds, const std::function<void()>& stored) {
    for (const Round& round : rounds) {
        addTo(folder(), QString::fromStdString(isoDay(round.day)) + ".jsonl", {round});
    }
    stored();
}

} // namespace cardmatch
