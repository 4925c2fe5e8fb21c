#pragma once

#include "sheet.h"

namespace cardmatch {

/// What the lines at the top of an Anki export declare.
struct AnkiHeader {
    bool present = false;
    bool html = false;
    std::optional<QString> separator;
    QString columnNames; ///< Still joined by the separator.
    std::set<int> bookkeeping;

    /// Takes note of a line such as `#html:true`. False if it is not one.
    bool read(QStringView line);
};

/// What Anki would show of a field. A field that is only a picture gives that file's name.
[[nodiscard]] QString ankiFieldText(QString field, bool html);

[[nodiscard]] bool hasAnkiSound(QStringView text);

} // namespace cardmatch
