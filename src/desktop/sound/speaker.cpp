#include "speaker.h"

#include "sound_player.h"

#include <QFileInfo>
#include <QLocale>
#include <QPromise>

namespace cardmatch {
namespace {

void hush(const Outputs& outputs) {
    if (outputs.sound) {
        outputs.sound->stopFile();
    }
    if (outputs.voice) {
        outputs.voice->stop();
    }
}

void utter(Outputs& outputs, const Utterance& utterance, const QStringList& folders,
           const Ended& ended) {
    if (utterance.sound.empty()) {
        if (VoiceOutput* voice = outputs.openVoice()) {
            voice->say(QString::fromStdString(utterance.text),
                       QString::fromStdString(utterance.language), ended);
        } else {
            ended(Ending::NoVoice);
        }
        return;
    }
    const QString name = QString::fromStdString(utterance.sound);
    const auto folder = std::ranges::find_if(
        folders, [&](const QString& each) { return QFileInfo(each + '/' + name).isFile(); });
    if (folder == folders.end()) {
        ended(Ending::Unplayable);
    } else if (SoundOutput* output = outputs.openSound()) {
        output->playFile(*folder + '/' + name, ended);
    } else {
        ended(Ending::NoDevice);
    }
}

} // namespace

Speaker::Speaker(QObject* parent) : QObject(parent) {
    connect(&ending_, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(isPlaying_, false)) {
            remarkOnce(ending_.future().resultCount() > 0 ? reasonFor(ending_.result()) : "");
            emit finished();
        }
    });
}

void Speaker::play(const Utterance& utterance, const QStringList& folders) {
    // An output drops the promise of a sound that is cut short, and that finishes it too.
    const auto promise = std::make_shared<QPromise<Ending>>();
    promise->start();
    ending_.setFuture(promise->future());
    isPlaying_ = true;
    language_ = QString::fromStdString(utterance.language);
    SoundPlayer::run([utterance, folders, promise](Outputs& outputs) {
        hush(outputs);
        utter(outputs, utterance, folders, [promise](Ending ending) {
            promise->addResult(ending);
            promise->finish();
        });
    });
}

void Speaker::stop() {
    if (std::exchange(isPlaying_, false)) {
        SoundPlayer::run(hush);
    }
}

void Speaker::remarkOnce(const QString& reason) {
    if (!reason.isEmpty() && !told_.contains(reason)) {
        told_.insert(reason);
        emit remarked(reason);
    }
}

QString Speaker::reasonFor(Ending ending) const {
    switch (ending) {
    case Ending::NoDevice:
        return tr("No loudspeaker was found, so the cards are silent.");
    case Ending::NoVoice:
        return language_.isEmpty()
                   ? tr("This computer has no voice, so the cards are not read aloud.")
                   : tr("This computer has no voice for %1, so those cards are not read aloud.")
                         .arg(QLocale::languageToString(QLocale(language_).language()));
    case Ending::Unplayable:
        return tr("The sound of a card is missing, or cannot be played on this computer.");
    case Ending::Heard:
        break;
    }
    return {};
}

} // namespace cardmatch
