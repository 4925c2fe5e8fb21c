#pragma once

#include "background_work.h"
#include "print_job.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace cardmatch {

/// Shows one page of a print at a time. Only that page is drawn, in the background.
class SheetPreview final : public QWidget {
    Q_OBJECT

public:
    /// For `keeper`, see BackgroundWork.
    SheetPreview(QObject* keeper, QWidget* parent);

    /// Call it before the preview is shown.
    void setJob(PrintJob job);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPage();

    PrintJob job_;
    QLabel* picture_;
    QSpinBox* page_;
    BackgroundWork work_;
};

} // namespace cardmatch
