#pragma once

#include "deck.h"
#include "sound_output.h"

#include <QFutureWatcher>
#include <QSet>

namespace cardmatch {

/// Plays the sounds of cards and reads their words aloud, one at a time, through the SoundPlayer.
class Speaker final : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent);
    ~Speaker() override { stop(); }
    Q_DISABLE_COPY_MOVE(Speaker)

    /// A sound is taken from the first of the folders that has it.
    void play(const Utterance& utterance, const QStringList& folders);
    void stop();
    void remarkOnce(const QString& reason);

signals:
    /// It has been heard, or could not be, or another Speaker has cut it short. Not after stop().
    void finished();

    /// Why nothing is heard. Each reason is given once.
    void remarked(const QString& text);

private:
    [[nodiscard]] QString reasonFor(Ending ending) const;

    QFutureWatcher<Ending> ending_;
    bool isPlaying_ = false;
    QString language_;
    QSet<QString> told_;
};

} // namespace cardmatch
