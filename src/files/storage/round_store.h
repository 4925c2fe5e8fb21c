#pragma once

#include "round.h"
#include "store_folder.h"

namespace cardmatch {

/// One person's rounds of learning, in a file for each day.
class RoundStore {
public:
    RoundStore(const QString& dataFolder, Notify notify, const QStringList& fallbacks = {});

    /// Each once, and in order, with those that could not be written yet.
    [[nodiscard]] std::vector<Round> load();

    /// In place of its earlier state. If that fails it waits for flush(), also in a fallback
    /// folder.
    void save(const Round& round);
    void flush();
    [[nodiscard]] bool isFailing() const { return !unsaved_.empty(); }
    [[nodiscard]] bool holdsUnsaved() const { return isFailing() && !isHeld_; }

private:
    void write(const Round& round);
    [[nodiscard]] static std::vector<Round> heldIn(FallbackFolder& fallback, Repair repair);

    /// The fallback folder that took the rounds in memory, or nothing.
    [[nodiscard]] QString saveToFallback();
    void takeBack(FallbackFolder& fallback);

    Notify notify_;
    StoreFolder folder_;
    std::vector<FallbackFolder> fallbacks_;
    std::vector<Round> unsaved_;
    bool isHeld_ = false;
};

} // namespace cardmatch
