#include "record_dialog.h"

#include "dialog_parts.h"
#include "pace.h"
#include "sound_player.h"

#include <QProgressBar>
#include <QPromise>

#include <cmath>
#include <utility>

namespace cardmatch {
namespace {

constexpr auto longestRecording = std::chrono::floor<std::chrono::seconds>(Pace::longestSound);

} // namespace

RecordDialog::RecordDialog(QWidget* parent)
    : QDialog(parent), status_(plainLabel(this)), level_(new QProgressBar(this)) {
    setWindowTitle(tr("Record a Sound"));
    level_->setAccessibleName(tr("Loudness"));
    level_->setTextVisible(false);
    auto* buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* done = buttons->addButton(tr("&Done"), QDialogButtonBox::AcceptRole);
    columnIn(this, {status_, level_, buttons});
    setMinimumWidth(22 * fontMetrics().height());
    done->setFocus();
    tell(tr("Speak now, for up to %1 seconds.").arg(longestRecording.count()));

    connect(buttons, &QDialogButtonBox::accepted, this, &RecordDialog::accept);
    connect(this, &QDialog::rejected, this, &RecordDialog::stopRecording);
    connect(&microphone_, &QFutureWatcherBase::resultReadyAt, this, &RecordDialog::hear);
    connect(&microphone_, &QFutureWatcherBase::finished, this, [this, done] {
        if (isRecording_ && samples_.empty()) {
            tell(tr("No microphone was found. Connect one, or choose a sound file instead."));
            level_->hide();
            done->hide();
        }
    });
    // It finishes when the output lets go of it.
    const auto chunks = std::make_shared<QPromise<Samples>>();
    chunks->start();
    microphone_.setFuture(chunks->future());
    SoundPlayer::run([chunks](Outputs& outputs) {
        if (SoundOutput* output = outputs.openSound()) {
            output->record([chunks](const Samples& heard) { chunks->addResult(heard); });
        }
    });
}

void RecordDialog::accept() {
    const Samples sound = tidied(samples_);
    if (sound.empty()) {
        samples_.clear();
        tell(tr("Nothing was heard. Check that the microphone is on, and speak again."));
        return;
    }
    stopRecording();
    const QByteArray wav = QByteArray::fromStdString(wavOf(sound));
    QFile file(folder_.filePath(tr("Recording") + ".wav"));
    if (!folder_.isValid() || !file.open(QIODevice::WriteOnly) || file.write(wav) != wav.size() ||
        !file.flush()) {
        tell(tr("The recording could not be saved (%1).")
                 .arg(folder_.isValid() ? file.errorString() : folder_.errorString()));
        return;
    }
    emit recorded(file.fileName());
    QDialog::accept();
}

void RecordDialog::hear(int chunk) {
    constexpr std::size_t mostSamples = longestRecording.count() * recordingRate;
    if (!isRecording_) {
        return;
    }
    const Samples heard = microphone_.resultAt(chunk);
    samples_.insert(samples_.end(), heard.begin(), heard.end());
    level_->setValue(qRound(std::sqrt(peakOf(heard)) * 100));
    if (samples_.size() >= mostSamples) {
        samples_.resize(mostSamples);
        accept();
    }
}

void RecordDialog::stopRecording() {
    if (std::exchange(isRecording_, false)) {
        SoundPlayer::run([](const Outputs& outputs) {
            if (outputs.sound) {
                outputs.sound->stopRecording();
            }
        });
    }
}

void RecordDialog::tell(const QString& text) {
    status_->setText(text);
    setAccessibleDescription(text);
}

} // namespace cardmatch
