#pragma once

#include "draft.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace cardmatch {

class DraftModel;
class ListOptionsForm;

/// How a draft was read and what to check, beside the editor's table. It hides when it has nothing
/// to show.
class ImportPanel final : public QWidget {
    Q_OBJECT

public:
    ImportPanel(DraftModel& model, QWidget* parent);

    /// Those that led to the present rows, whatever the user has chosen since.
    void showOptions();

signals:
    void readingWanted(const cardmatch::ListOptions& options);

private:
    void showDraft();
    void showNotes();

    DraftModel& model_;
    DraftDetails shown_;
    QWidget* photos_;
    QComboBox* pairing_;
    ListOptionsForm* listOptions_;
    QWidget* listPane_;
    QPlainTextEdit* notes_; ///< What is unclear, and what was skipped and why.
};

} // namespace cardmatch
