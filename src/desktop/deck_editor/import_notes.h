#pragma once

#include "edited_draft.h"

#include <QPlainTextEdit>

namespace cardmatch {

/// What is unclear about an import, and what it skipped and why.
class ImportNotes final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ImportNotes(QWidget* parent);

    /// How many pairs there are, and how much is not one.
    [[nodiscard]] static QString summaryOf(const EditedDraft& draft);

    /// It hides itself if there is nothing to tell.
    void showNotesOf(const EditedDraft& draft);
};

} // namespace cardmatch
