#pragma once

#include "class_table.h"
#include "result_files.h"

namespace cardmatch {

/// What a teacher is shown of the results.
struct ClassReport {
    ClassTable table;
    std::vector<Skipped> skipped; ///< What could not be read, and then what does not count.

    [[nodiscard]] static ClassReport of(const ResultFiles& files);

    /// A row for each word, and three columns for each pupil. The headings are not translated.
    [[nodiscard]] QByteArray csv(LocalDay today) const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::ClassReport)
};

/// For other programs, and so never translated.
[[nodiscard]] QString stateKey(WordState state);

} // namespace cardmatch
