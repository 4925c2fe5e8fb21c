#pragma once

#include <QToolButton>

namespace cardmatch {

class DraftModel;

/// Names a column of the editor. Its menu sets the column's language, and has it read aloud.
class ColumnHeading final : public QToolButton {
    Q_OBJECT

public:
    ColumnHeading(DraftModel& model, int side, QWidget* parent);

private:
    void showVoice();
    void askForLanguage();

    DraftModel& model_;
    int side_;
    QAction* readsAloud_ = nullptr;
};

} // namespace cardmatch
