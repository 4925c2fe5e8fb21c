#pragma once

#include "patient_store.h"
#include "round.h"

namespace cardmatch {

/// One person's rounds of learning, in a file for each day.
class RoundStore final : public PatientStore<Round> {
public:
    RoundStore(const QString& dataFolder, const Notify& notify, const QStringList& fallbacks = {});

    /// Each once, and in order, with those that could not be written yet.
    [[nodiscard]] std::vector<Round> load();

private:
    void write(const Values& rounds, const std::function<void()>& stored) override;
};

} // namespace cardmatch
