#pragma once

#include "round.h"
#include "store_folder.h"

namespace cardmatch {

/// One person's rounds of learning, in a file for each day.
class RoundStore {
public:
    RoundStore(const QString& dataFolder, Notify notify);

    /// Each once, and in order, with those that could not be written yet.
    [[nodiscard]] std::vector<Round> load();

    /// In place of its earlier state. If that fails it is kept for flush().
    void save(const Round& round);
    void flush();
    [[nodiscard]] bool isFailing() const { return !unsaved_.empty(); }

private:
    void write(const Round& round);

    Notify notify_;
    StoreFolder folder_;
    std::vector<Round> unsaved_;
};

} // namespace cardmatch
