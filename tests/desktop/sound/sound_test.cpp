#include "game_driver.h"
#include "game_sounds.h"
#include "live_preferences.h"

#include <QCoreApplication>

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <semaphore>

namespace cardmatch {
namespace {

/// A device that opens only when the test lets it.
struct Speaker {
    std::counting_semaphore<> asked{0};
    std::counting_semaphore<> mayOpen{0};
    std::counting_semaphore<> closed{0};
    std::atomic<int> openings = 0;
    std::atomic<bool> present = true;
    std::function<bool()> onWrite = [] { return true; };
    Samples heard;

    /// Lets one stream through, and returns what it played.
    Samples listen() {
        mayOpen.release();
        closed.acquire();
        return std::exchange(heard, {});
    }
};

class FakeOutput final : public SoundOutput {
public:
    explicit FakeOutput(std::shared_ptr<Speaker> speaker) : speaker_(std::move(speaker)) {}
    ~FakeOutput() override { speaker_->closed.release(); }

    bool write(std::span<const float> samples) override {
        speaker_->heard.insert(speaker_->heard.end(), samples.begin(), samples.end());
        return speaker_->onWrite();
    }
    void drain() override {}

private:
    std::shared_ptr<Speaker> speaker_;
};

class SoundTest : public testing::Test {
protected:
    std::shared_ptr<Speaker> speaker = std::make_shared<Speaker>();
    OutputOpener open = [device = speaker]() -> std::unique_ptr<SoundOutput> {
        ++device->openings;
        device->asked.release();
        device->mayOpen.acquire();
        return device->present ? std::make_unique<FakeOutput>(device) : nullptr;
    };
};

TEST(Effects, AreQuietAndStartAndEndWithoutAClick) {
    for (const Effect effect : {Effect::Flip, Effect::Match, Effect::Miss, Effect::Win}) {
        const Samples samples = synthesize(effect);
        const auto [lowest, highest] = std::ranges::minmax(samples);
        EXPECT_GT(highest, 0.03);
        EXPECT_LT(std::max(highest, -lowest), 0.2);
        EXPECT_NEAR(samples.front(), 0, 1e-4);
        EXPECT_NEAR(samples.back(), 0, 1e-4);
    }
}

TEST(Effects, TheWeightiestEventIsHeard) {
    EXPECT_EQ(effectFor({TurnedBack{}, Turned{}}), Effect::Flip);
    EXPECT_EQ(effectFor({Turned{}, Missed{}}), Effect::Miss);
    EXPECT_EQ(effectFor({Turned{}, Matched{}}), Effect::Match);
    EXPECT_EQ(effectFor({Turned{}, Matched{}, Finished{}}), Effect::Win);
    EXPECT_EQ(effectFor({TurnedBack{}, Removed{}}), std::nullopt);
}

TEST_F(SoundTest, EachEffectIsPlayedWholeAndTheOutputIsThenClosed) {
    SoundPlayer player(open);
    for (const Effect effect : {Effect::Match, Effect::Miss}) {
        player.play(effect);
        EXPECT_EQ(speaker->listen(), synthesize(effect));
    }
}

TEST_F(SoundTest, AnEffectJoinsOneThatIsSounding) {
    SoundPlayer player(open);
    std::size_t joinedAt = 0;
    speaker->onWrite = [&] {
        if (joinedAt == 0) {
            joinedAt = speaker->heard.size();
            player.play(Effect::Flip);
        }
        return true;
    };
    player.play(Effect::Win);
    const Samples heard = speaker->listen();
    Samples expected = synthesize(Effect::Win);
    for (const float sample : synthesize(Effect::Flip)) {
        expected.at(joinedAt++) += sample;
    }
    EXPECT_EQ(heard, expected);
}

TEST_F(SoundTest, AStalledOutputGathersNoBacklog) {
    SoundPlayer player(open);
    for (const Effect effect : {Effect::Win, Effect::Match, Effect::Flip}) {
        player.play(effect);
    }
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));
    EXPECT_EQ(speaker->openings, 1);
}

TEST_F(SoundTest, QuittingDoesNotWaitForAStalledOutput) {
    {
        SoundPlayer player(open);
        player.play(Effect::Win);
        speaker->asked.acquire();
    }
    EXPECT_TRUE(speaker->listen().empty());
}

TEST_F(SoundTest, WithNoDeviceTheThreadGivesUp) {
    // The thread holds the last copy of the opener, and so of this output, until it ends.
    auto witness = std::make_shared<FakeOutput>(speaker);
    speaker->present = false;
    SoundPlayer([witness = std::move(witness), inner = open] {
        return inner();
    }).play(Effect::Flip);
    EXPECT_TRUE(speaker->listen().empty());
    EXPECT_EQ(speaker->openings, 1);
}

TEST_F(SoundTest, SoundComesBackAfterTheDeviceWasLost) {
    SoundPlayer player(open);
    speaker->onWrite = [] { return false; };
    player.play(Effect::Win);
    EXPECT_LT(speaker->listen().size(), synthesize(Effect::Win).size());
    speaker->onWrite = [] { return true; };
    player.play(Effect::Flip);
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));
}

TEST_F(SoundTest, TheGameIsHeardUnlessItIsMuted) {
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    GameDriver driver({}, {}, [] { return Time{}; });
    LivePreferences preferences({});
    const GameSounds sounds(driver, preferences, open);
    EXPECT_EQ(speaker->openings, 0);

    driver.flip(0);
    EXPECT_EQ(speaker->listen(), synthesize(Effect::Flip));

    speaker->asked.acquire();
    driver.restart();
    driver.flip(0);
    speaker->asked.acquire();
    preferences.set({.playSounds = false});
    driver.flip(1);
    EXPECT_TRUE(speaker->listen().empty());
}

} // namespace
} // namespace cardmatch
