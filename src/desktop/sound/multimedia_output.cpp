#include "sound_output.h"

#include <QAudioOutput>
#include <QAudioSink>
#include <QAudioSource>
#include <QBuffer>
#include <QMediaDevices>
#include <QMediaPlayer>

#include <cstring>
#include <memory>

namespace cardmatch {

/// Each effect has a stream of its own, which the system mixes, and which ends with the sound.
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
        const QAudioFormat format = formatAt(sampleRate);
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

    void stop() override { qDeleteAll(findChildren<QAudioSink*>(Qt::FindDirectChildrenOnly)); }

    void playFile(const QString& path, const Ended& ended) override {
        if (QMediaDevices::defaultAudioOutput().isNull()) {
            ended(Ending::NoDevice);
            return;
        }
        player_ = std::make_unique<QMediaPlayer>();
        QMediaPlayer* player = player_.get();
        player->setAudioOutput(new QAudioOutput(player));
        connect(player, &QMediaPlayer::errorOccurred, player,
                [ended] { ended(Ending::Unplayable); });
        connect(player, &QMediaPlayer::mediaStatusChanged, player, [player, ended] {
            if (player->mediaStatus() == QMediaPlayer::EndOfMedia) {
                ended(Ending::Heard);
            }
        });
        player->setSource(QUrl::fromLocalFile(path));
        player->play();
    }

    void stopFile() override { player_.reset(); }

    void record(const std::function<void(const Samples&)>& heard) override {
        const QAudioDevice device = QMediaDevices::defaultAudioInput();
        if (device.isNull()) {
            return;
        }
        microphone_ = std::make_unique<QAudioSource>(device, formatAt(recordingRate));
        QIODevice* input = microphone_->start();
        if (!input) {
            return;
        }
        connect(input, &QIODevice::readyRead, input, [input, heard] {
            const QByteArray bytes = input->readAll();
            Samples samples(bytes.size() / sizeof(float));
            if (!samples.empty()) {
                std::memcpy(samples.data(), bytes.constData(), samples.size() * sizeof(float));
                heard(samples);
            }
        });
    }

    void stopRecording() override { microphone_ = nullptr; }

private:
    static QAudioFormat formatAt(int rate) {
        QAudioFormat format;
        format.setSampleRate(rate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Float);
        return format;
    }

    std::unique_ptr<QMediaPlayer> player_;
    std::unique_ptr<QAudioSource> microphone_;
};

} // namespace cardmatch

#include "multimedia_output.moc"
