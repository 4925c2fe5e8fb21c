#include "sound_output.h"

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>

namespace cardmatch {

/// Each sound has a stream of its own, which the system mixes, and which ends with the sound.
class MultimediaOutput final : public QObject, public SoundOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "cardmatch.SoundOutput")
    Q_INTERFACES(cardmatch::SoundOutput)

public:
    void play(const Samples& samples) override {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return;
        }
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Float);

        auto* sink = new QAudioSink(device, format, this);
        auto* source = new QBuffer(sink);
        source->buffer().append(reinterpret_cast<const char*>(samples.data()),
                                std::ssize(samples) * format.bytesPerFrame());
        // A sink is idle once it has read everything, which is before the end has been heard.
        source->buffer().append(format.bytesForDuration(300'000), '\0');
        source->open(QIODevice::ReadOnly);

        sink->setBufferSize(format.bytesForDuration(100'000));
        sink->start(source);
        const auto deleteIfDone = [sink, source] {
            if (sink->state() == QAudio::StoppedState ||
                (sink->state() == QAudio::IdleState && source->atEnd())) {
                sink->deleteLater();
            }
        };
        connect(sink, &QAudioSink::stateChanged, sink, deleteIfDone);
        deleteIfDone();
    }

    void stop() override { qDeleteAll(findChildren<QAudioSink*>()); }
};

} // namespace cardmatch

#include "multimedia_output.moc"
