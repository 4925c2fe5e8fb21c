#include "game_driver.h"
#include "game_sounds.h"
#include "live_preferences.h"

#include <QCoreApplication>

#include <gtest/gtest.h>

#include <atomic>
#include <semaphore>

namespace cardmatch {
namespace {

/// A device that opens only when the test lets it.
struct Speaker {
    std::counting_semaphore<> asked{0};
    std::counting_semaphore<> mayOpen{0};
    std::counting_semaphore<> played{0};
    std::counting_semaphore<> stopped{0};
    std::atomic<int> openings = 0;
    std::atomic<int> missingFor = 0; ///< So many openings fail.
    std::vector<Samples> heard;

    /// Waits for the next sound.
    Samples listen() {
        mayOpen.release();
        played.acquire();
        return heard.back();
    }
};

class FakeOutput final : public SoundOutput {
public:
    explicit FakeOutput(std::shared_ptr<Speaker> speaker) : speaker_(std::move(speaker)) {}

    void play(const Samples& samples) override {
        speaker_->heard.push_back(samples);
        speaker_->played.release();
    }
    void stop() override { speaker_->stopped.release(); }

private:
    std::shared_ptr<Speaker> speaker_;
};

class SoundTest : public testing::Test {
protected:
    int argc = 0;
    QCoreApplication application{argc, nullptr};
    std::shared_ptr<Speaker> speaker = std::make_shared<Speaker>();
    OutputOpener open = [device = speaker]() -> std::unique_ptr<SoundOutput> {
        const bool isPresent = ++device->openings > device->missingFor;
        device->asked.release();
        device->mayOpen.acquire();
        return isPresent ? std::make_unique<FakeOutput>(device) : nullptr;
    };
};

TEST_F(SoundTest, EachEffectIsPlayedWholeOnOneOutput) {
    SoundPlayer player(open);
    for (const Effect effect : {Effect::Match, Effect::Miss}) {
        player.play(effect);
        EXPECT_EQ(speaker->listen(), synthesize(effect));
    }
    EXPECT_EQ(speaker->openings, 1);
    EXPECT_FALSE(speaker->stopped.try_acquire());
}

TEST_F(SoundTest, AStalledOutputGathersNoBacklog) {
    SoundPlayer player(open);
    for (const Effect effect : {Effect::Win, Effect::Match, Effect::Flip}) {
        player.play(effect);
    }
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));
    player.stop();
    speaker->stopped.acquire();
    EXPECT_EQ(speaker->heard.size(), 1U);
    EXPECT_EQ(speaker->openings, 1);
}

TEST_F(SoundTest, QuittingDoesNotWaitForAStalledOutput) {
    {
        SoundPlayer player(open, std::chrono::milliseconds(0));
        player.play(Effect::Win);
        speaker->asked.acquire();
        EXPECT_FALSE(player.finish());
    }
    EXPECT_TRUE(speaker->heard.empty());
}

TEST_F(SoundTest, AMissingOutputIsNoErrorAndIsTriedAgain) {
    speaker->missingFor = 1;
    SoundPlayer player(open);
    player.play(Effect::Win);
    speaker->asked.acquire();
    player.play(Effect::Win);
    speaker->mayOpen.release();
    speaker->asked.acquire();
    player.play(Effect::Flip);
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));
}

TEST_F(SoundTest, TheGameIsHeardUnlessItIsMuted) {
    GameDriver driver({}, {}, [] { return Time{}; });
    LivePreferences preferences({});
    const GameSounds sounds(driver, preferences, open);
    EXPECT_EQ(speaker->openings, 0);

    driver.pick(0);
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));

    preferences.set({.playSounds = false});
    speaker->stopped.acquire();
    driver.pick(1);
    preferences.set({.playSounds = true});
    driver.restart();
    driver.pick(0);
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));
    EXPECT_EQ(speaker->heard.size(), 2U);
}

} // namespace
} // namespace cardmatch
