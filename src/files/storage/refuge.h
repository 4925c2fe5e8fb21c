#pragma once

#include "store_folder.h"

namespace cardmatch {

/// A second place for the games of one data folder. It may lie where other users can write, so it
/// is used only while it is this user's alone.
class Refuge {
public:
    static constexpr auto fileName = "held.jsonl";

    Refuge(const QString& root, const QString& dataFolder, Notify notify);

    [[nodiscard]] const QString& root() const { return root_; }
    [[nodiscard]] StoreFolder& folder() { return folder_; }
    [[nodiscard]] bool holdsGames() const;

    /// Makes the root if it is missing, and says whether it can be used.
    [[nodiscard]] bool prepare() const;

private:
    [[nodiscard]] bool isPrivate() const;

    QString root_;
    StoreFolder folder_;
};

} // namespace cardmatch
