#include "sound_output.h"

#include <QTextToSpeech>

#include <algorithm>
#include <utility>

namespace cardmatch {

class TextToSpeechOutput final : public QObject, public VoiceOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "cardmatch.VoiceOutput")
    Q_INTERFACES(cardmatch::VoiceOutput)

public:
    TextToSpeechOutput() {
        connect(&speech_, &QTextToSpeech::stateChanged, this, &TextToSpeechOutput::follow);
    }

    void say(const QString& text, const QString& language, const Ended& ended) override {
        const std::optional<QLocale> locale = localeFor(language);
        if (!locale) {
            ended(Ending::NoVoice);
            return;
        }
        speech_.setLocale(*locale);
        ended_ = ended;
        hasBegun_ = false;
        speech_.say(text);
    }

    void stop() override {
        if (std::exchange(ended_, {})) {
            speech_.stop(QTextToSpeech::BoundaryHint::Immediate);
        }
    }

private:
    /// That of the country that was asked for, or else another of the same language.
    [[nodiscard]] std::optional<QLocale> localeFor(const QString& language) const {
        const QLocale wanted = language.isEmpty() ? usual_ : QLocale(language);
        const auto found = std::ranges::find(locales_, wanted.language(), &QLocale::language);
        if (found == locales_.end()) {
            return std::nullopt;
        }
        return locales_.contains(wanted) ? wanted : *found;
    }

    void follow(QTextToSpeech::State state) {
        hasBegun_ = hasBegun_ || state == QTextToSpeech::Speaking;
        const bool failed = state == QTextToSpeech::Error;
        if (ended_ && (failed || (state == QTextToSpeech::Ready && hasBegun_))) {
            std::exchange(ended_, {})(failed ? Ending::NoVoice : Ending::Heard);
        }
    }

    QTextToSpeech speech_;
    QLocale usual_ = speech_.locale();
    QList<QLocale> locales_ = speech_.availableLocales();
    Ended ended_;
    bool hasBegun_ = false; ///< The end of the words before may still be on its way.
};

} // namespace cardmatch

#include "text_to_speech_output.moc"
