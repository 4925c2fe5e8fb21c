#pragma once

#include "effects.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTemporaryDir>

class QLabel;
class QProgressBar;

namespace cardmatch {

/// Records a card's sound from the microphone, from when it is made until Done.
class RecordDialog final : public QDialog {
    Q_OBJECT

public:
    explicit RecordDialog(QWidget* parent);
    ~RecordDialog() override { stopRecording(); }
    Q_DISABLE_COPY_MOVE(RecordDialog)

    void accept() override;

signals:
    /// Before it closes. The file lasts as long as the dialog.
    void recorded(const QString& wavPath);

private:
    void hear(int chunk);
    void stopRecording();
    void tell(const QString& text);

    QLabel* status_;
    QProgressBar* level_;
    QFutureWatcher<Samples> microphone_;
    bool isRecording_ = true;
    Samples samples_;
    QTemporaryDir folder_;
};

} // namespace cardmatch
