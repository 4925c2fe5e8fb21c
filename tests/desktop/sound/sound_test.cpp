#include "game_driver.h"
#include "game_sounds.h"
#include "live_preferences.h"
#include "recording.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QtEndian>

#include <gmock/gmock.h>

#include <atomic>
#include <semaphore>

namespace cardmatch {
namespace {

/// A device that opens only when the test lets it.
struct Device {
    std::counting_semaphore<> asked{0};
    std::counting_semaphore<> mayOpen{0};
    std::counting_semaphore<> played{0};
    std::counting_semaphore<> stopped{0};
    std::atomic<int> openings = 0;
    std::atomic<int> missingFor = 0; ///< So many openings fail.
    std::vector<Samples> heard;
    QString file;
    Ended endFile;

    /// Waits for the next sound.
    Samples listen() {
        mayOpen.release();
        played.acquire();
        return heard.back();
    }
};

class FakeOutput final : public SoundOutput {
public:
    explicit FakeOutput(std::shared_ptr<Device> device) : device_(std::move(device)) {}

    void play(const Samples& samples) override {
        device_->heard.push_back(samples);
        device_->played.release();
    }
    void stop() override { device_->stopped.release(); }
    void playFile(const QString& path, const Ended& ended) override {
        device_->file = path;
        device_->endFile = ended;
        device_->played.release();
    }
    void stopFile() override { device_->endFile = {}; }
    void record(const std::function<void(const Samples&)>& /*heard*/) override {}
    void stopRecording() override {}

private:
    std::shared_ptr<Device> device_;
};

class SoundTest : public testing::Test {
protected:
    int argc = 0;
    QCoreApplication application{argc, nullptr};
    std::shared_ptr<Device> device = std::make_shared<Device>();
    OutputOpeners open{.sound = [device = device]() -> std::unique_ptr<SoundOutput> {
        const bool isPresent = ++device->openings > device->missingFor;
        device->asked.release();
        device->mayOpen.acquire();
        return isPresent ? std::make_unique<FakeOutput>(device) : nullptr;
    }};
};

TEST_F(SoundTest, EachEffectIsPlayedWholeOnOneOutput) {
    SoundPlayer player(open);
    for (const Effect effect : {Effect::Match, Effect::Miss}) {
        player.play(effect);
        EXPECT_EQ(device->listen(), synthesize(effect));
    }
    EXPECT_EQ(device->openings, 1);
    EXPECT_FALSE(device->stopped.try_acquire());
}

TEST_F(SoundTest, AStalledOutputGathersNoBacklog) {
    SoundPlayer player(open);
    for (const Effect effect : {Effect::Win, Effect::Match, Effect::Flip}) {
        player.play(effect);
    }
    EXPECT_EQ(device->listen(), synthesize(Effect::Flip));
    player.stop();
    device->stopped.acquire();
    EXPECT_EQ(device->heard.size(), 1U);
    EXPECT_EQ(device->openings, 1);
}

TEST_F(SoundTest, QuittingDoesNotWaitForAStalledOutput) {
    {
        SoundPlayer player(open, std::chrono::milliseconds(0));
        player.play(Effect::Win);
        device->asked.acquire();
        EXPECT_FALSE(player.finish());
    }
    EXPECT_TRUE(device->heard.empty());
}

TEST_F(SoundTest, AMissingOutputIsNoErrorAndIsTriedAgain) {
    device->missingFor = 1;
    SoundPlayer player(open);
    player.play(Effect::Win);
    device->asked.acquire();
    player.play(Effect::Win);
    device->mayOpen.release();
    device->asked.acquire();
    player.play(Effect::Flip);
    EXPECT_EQ(device->listen(), synthesize(Effect::Flip));
}

TEST_F(SoundTest, TheGameIsHeardUnlessItIsMuted) {
    GameDriver driver({}, {}, [] { return Time{}; });
    LivePreferences preferences({});
    SoundPlayer player(open);
    playEffects(driver, preferences, player);
    EXPECT_EQ(device->openings, 0);

    driver.activate(Target::card(0));
    EXPECT_EQ(device->listen(), synthesize(Effect::Flip));

    preferences.set({.playSounds = false});
    device->stopped.acquire();
    driver.activate(Target::card(1));
    preferences.set({.playSounds = true});
    driver.restart();
    driver.activate(Target::card(0));
    EXPECT_EQ(device->listen(), synthesize(Effect::Flip));
    EXPECT_EQ(device->heard.size(), 2U);
}

/// A game whose every card has the sound a.wav.
class CardSoundTest : public SoundTest {
protected:
    CardSoundTest() {
        std::ignore = QFile(folder.filePath("a.wav")).open(QIODevice::WriteOnly);
        playCardSounds(
            driver, preferences, [this] { return QStringList{folder.path()}; }, speaker);
        QObject::connect(&speaker, &Speaker::remarked,
                         [this](const QString& text) { notices.append(text); });
    }

    static SharedDeck soundingDeck() {
        Deck deck{.id = "words"};
        for (const char* word : {"one", "two", "three"}) {
            Side side = Side::ofText(word, word);
            side.sound = "a.wav";
            deck.pairs.push_back({side, side});
        }
        return SharedDeck(deck);
    }

    void awaitTheEnd() {
        QEventLoop loop;
        QObject::connect(&speaker, &Speaker::finished, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void miss() {
        const Deal deal = Record::dealt(driver.game().setup()).deal;
        driver.activate(Target::card(0));
        driver.activate(Target::card(deal.cards[0].key == deal.cards[1].key ? 2 : 1));
    }

    QTemporaryDir folder;
    GameDriver driver{{soundingDeck()}, {}, [] { return Time{}; }};
    LivePreferences preferences{{}};
    Speaker speaker{nullptr};
    QStringList notices;
};

TEST_F(CardSoundTest, AMissWaitsUntilTheDeviceHasPlayedTheFile) {
    SoundPlayer player(open);
    device->mayOpen.release();
    miss();
    device->played.acquire();
    device->played.acquire();
    EXPECT_EQ(device->file, folder.filePath("a.wav"));
    EXPECT_EQ(driver.game().timeToNextStep(), Pace::longestSound);

    device->endFile(Ending::Heard);
    awaitTheEnd();
    EXPECT_EQ(driver.game().timeToNextStep(), Pace().missTime);
    EXPECT_THAT(notices, testing::IsEmpty());
}

TEST_F(CardSoundTest, NoDeviceHoldsNothingUpAndIsToldOnce) {
    for (int game = 0; game < 2; ++game) {
        driver.restart();
        miss();
        awaitTheEnd();
        EXPECT_EQ(driver.game().timeToNextStep(), Pace().missTime);
    }
    EXPECT_EQ(notices, QStringList{"No loudspeaker was found, so the cards are silent."});
}

TEST_F(CardSoundTest, MutedCardsSayHowToHearThem) {
    preferences.set({.playSounds = false});
    miss();
    EXPECT_EQ(driver.game().timeToNextStep(), Pace().missTime);
    EXPECT_EQ(notices, QStringList{"These cards have sounds. Press Ctrl+M to hear them."});
}

TEST(Recording, LosesItsSilenceAndBecomesLoudEnough) {
    constexpr std::size_t second = recordingRate;
    Samples samples(5 * second, 0.001F);
    EXPECT_THAT(tidied(samples), testing::IsEmpty());
    std::fill_n(samples.begin() + 2 * second, second, -0.2F);
    const Samples kept = tidied(samples);
    EXPECT_EQ(kept.size(), second * 3 / 2);
    EXPECT_FLOAT_EQ(peakOf(kept), 0.8F);
}

TEST(Recording, IsAWavFileOfSixteenBits) {
    const QByteArray wav = QByteArray::fromStdString(wavOf({0, 1, -2}));
    EXPECT_EQ(wav.first(16), QByteArray("RIFF\x2a\0\0\0WAVEfmt ", 16));
    EXPECT_EQ(qFromLittleEndian<qint32>(wav.sliced(24).constData()), recordingRate);
    EXPECT_EQ(wav.sliced(36), QByteArray("data\6\0\0\0\0\0\xff\x7f\x01\x80", 14));
}

} // namespace
} // namespace cardmatch
