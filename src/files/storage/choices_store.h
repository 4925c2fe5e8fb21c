#pragma once

#include "choices.h"
#include "store_folder.h"

namespace cardmatch {

/// What one person last chose to play, on disk. Errors in reading are told to `notify`, never
/// thrown. For one thread at a time.
class ChoicesStore {
public:
    ChoicesStore(const QString& folder, Notify notify);

    [[nodiscard]] Choices load(Repair repair = Repair::IfPossible);
    [[nodiscard]] bool hasPendingRepair() const { return folder_.hasPendingRepair(); }

    /// The sizes that other windows have stored for other cards stay. A failure to write is not
    /// told: the game's first save goes to the same folder, and has more at stake.
    void note(const Setup& chosen);

private:
    [[nodiscard]] Choices read(Repair repair);

    Notify notify_;
    StoreFolder folder_;
};

} // namespace cardmatch
