#pragma once

#include "sheet.h"

namespace cardmatch {

/// What the lines at the top of an Anki export declare.
struct AnkiHeader {
    bool present = false;
    bool html = false;
    bool startsWithGuid = false;
    std::optional<QString> separator;
    QString columnNames; ///< Still joined by the separator.
    std::set<int> bookkeeping;

    /// A guid may start with #, and not every version of Anki quotes it.
    [[nodiscard]] bool takesHashForComment() const { return present && !startsWithGuid; }

    /// Takes note of a line such as `#html:true`. False if it is not one.
    bool read(QStringView line);
};

} // namespace cardmatch
