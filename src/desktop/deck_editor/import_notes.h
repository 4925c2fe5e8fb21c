#pragma once

#include "draft.h"

#include <QPlainTextEdit>

namespace cardmatch {

/// What is unclear about an import, and what it skipped and why.
class ImportNotes final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ImportNotes(QWidget* parent);

    /// It hides itself if there is nothing to tell.
    void showNotesOf(const Draft& draft);
};

} // namespace cardmatch
