#pragma once

#include "messenger.h"
#include "print_job.h"
#include "setup.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPrinter;
class QSpinBox;

namespace cardmatch {

/// Prints a game's cards, or saves them as a PDF. The pages are drawn in the background.
class PrintDialog final : public QDialog {
    Q_OBJECT

public:
    PrintDialog(const Setup& setup, const Dealt& board, const PrintedLook& look,
                Messenger& messenger, QWidget* parent);

    /// What "Save as PDF" does once a file is chosen.
    void savePdf(const QString& path) { savePdf(job(), path); }

    /// Files and folders that saving must not replace.
    void setInputs(const QStringList& paths) { inputs_ = paths; }

private:
    [[nodiscard]] QWidget* createChoices();
    [[nodiscard]] PrintJob job() const;
    void showJob();
    void showPage();
    void savePdf(const PrintJob& chosen, const QString& path);
    void choosePrinter();
    void printOn(const std::shared_ptr<QPrinter>& printer);

    /// Runs `paint` in the background. It returns why it failed, or nothing.
    void draw(const std::function<QString(const Cancelled&)>& paint, const QString& success);
    void fail(const QString& reason);

    Messenger& messenger_;
    QString title_;
    QStringList inputs_;
    std::vector<PrintJob> offers_; ///< One for each entry of cards_.
    QComboBox* cards_;
    QComboBox* size_;
    QComboBox* paper_;
    QCheckBox* backs_;
    QCheckBox* sparesInk_;
    QLabel* summary_;
    QLabel* preview_; ///< Of one page. Only that is drawn.
    QSpinBox* page_;
    QList<QWidget*> idleOnly_;
    BackgroundWork previews_;
    BackgroundWork work_;
};

} // namespace cardmatch
