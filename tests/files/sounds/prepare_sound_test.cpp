#include "atomic_file.h"
#include "prepare_sound.h"
#include "saved_deck.h"
#include "tagged_sounds.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace cardmatch {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using namespace std::chrono_literals;

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A few bytes of the encoded sound itself.
QByteArray samplesIn(const QByteArray& file) {
    const qsizetype media = file.indexOf("mdat");
    return media >= 0 ? file.mid(media + 4, 400) : file.right(40);
}

class PrepareSound : public testing::Test {
protected:
    QString put(const QString& name, const QByteArray& content) const {
        writeAtomically(root.filePath(name), content);
        return root.filePath(name);
    }

    std::string refusalOf(const QString& path) const {
        try {
            return "taken as " + prepareSound(path, out).toStdString();
        } catch (const UnusableSound& unusable) {
            EXPECT_EQ(QDir(out).entryList(QDir::Files), QStringList());
            return unusable.what();
        }
    }

    QTemporaryDir root;
    QString out = root.filePath("out");
};

TEST_F(PrepareSound, GivesEachFormatItsOwnSuffixWhateverItWasCalled) {
    for (const auto& [content, suffix] : {std::pair(sampleWav(1), "wav"),
                                          {bytesOf(FIXTURES "/tone.mp3"), "mp3"},
                                          {bytesOf(FIXTURES "/tone.ogg"), "ogg"},
                                          {bytesOf(FIXTURES "/tone.opus"), "ogg"},
                                          {bytesOf(FIXTURES "/tone.m4a"), "m4a"}}) {
        const QFileInfo prepared(prepareSound(put("wrong.oga", content), out));
        EXPECT_EQ(prepared.suffix(), suffix);
        EXPECT_TRUE(isSoundName(prepared.fileName().toStdString()));
        const QByteArray sound = bytesOf(prepared.filePath());
        EXPECT_TRUE(sound.contains(samplesIn(content))) << suffix;
        EXPECT_TRUE(cleanedSound(sound, "again").contains(samplesIn(content))) << suffix;
    }
    EXPECT_EQ(QDir(out).entryList(QDir::Files).size(), 5);
}

TEST_F(PrepareSound, TheNameFollowsTheContent) {
    const QString path = prepareSound(put("a.wav", sampleWav(1)), out);
    EXPECT_EQ(prepareSound(put("b.wav", sampleWav(1)), out), path);
    EXPECT_NE(prepareSound(put("a.wav", sampleWav(2)), out), path);
}

// The identities of pairs depend on it, so it must be the same in every version.
TEST_F(PrepareSound, TheNameIsThatOfTheOriginal) {
    EXPECT_EQ(prepareSound(FIXTURES "/tone.mp3", out),
              out + "/42c3808ccd1ea76f4138c9d9f46ab8eb05b8bf19.mp3");
}

TEST_F(PrepareSound, LeavesTagsCoversAndPlacesBehind) {
    const QByteArray mp3 = bytesOf(FIXTURES "/tone.mp3");
    const QByteArray m4a = bytesOf(FIXTURES "/tone.m4a");
    for (const auto& [tagged, plain] :
         {std::pair(taggedWav(1), sampleWav(1)), {taggedMp3(mp3), mp3}, {taggedM4a(m4a), m4a}}) {
        ASSERT_TRUE(tagged.contains("private"));
        const QString original = put("tagged.wav", tagged);
        const QByteArray sound = bytesOf(prepareSound(original, out));
        EXPECT_FALSE(sound.contains("private"));
        EXPECT_EQ(sound.size(), cleanedSound(plain, "plain").size());
        EXPECT_TRUE(sound.contains(samplesIn(plain)));
        EXPECT_EQ(bytesOf(original), tagged);
    }
    EXPECT_EQ(cleanedSound(taggedWav(1), "tagged"), sampleWav(1));
}

TEST_F(PrepareSound, LeavesTheTagsBetweenJoinedFilesBehind) {
    const QByteArray one = taggedMp3(bytesOf(FIXTURES "/tone.mp3"));
    const QByteArray both = cleanedSound(one + one, "joined");
    EXPECT_FALSE(both.contains("private"));
    EXPECT_GT(both.size(), cleanedSound(one, "one").size());
}

TEST_F(PrepareSound, TakesLayerTwoAsMp3) {
    const QByteArray silence = QByteArray("\xff\xfd\x14\xc0").leftJustified(96, 0).repeated(20);
    EXPECT_EQ(cleanedSound(taggedMp3(silence), "radio.mp3"), silence);
}

TEST_F(PrepareSound, TakesOnlyTheSoundTrackOfAVideo) {
    ASSERT_TRUE(bytesOf(FIXTURES "/film.mp4").contains("vide"));
    const QByteArray sound = bytesOf(prepareSound(FIXTURES "/film.mp4", out));
    EXPECT_FALSE(sound.contains("vide"));
    EXPECT_TRUE(sound.contains(samplesIn(bytesOf(FIXTURES "/tone.m4a"))));
}

TEST_F(PrepareSound, HoldsToTheLimits) {
    EXPECT_THAT(refusalOf(put("song.wav", sampleWav(1, 31s))),
                AllOf(HasSubstr("song.wav"), HasSubstr("30 seconds")));
    EXPECT_THAT(refusalOf(put("big.wav", sampleWav(1) + QByteArray(mostBytesOfSound, 0))),
                HasSubstr("6 MB"));
    EXPECT_TRUE(QFile::exists(prepareSound(put("long.wav", sampleWav(1, 30s)), out)));
}

TEST_F(PrepareSound, SaysWhatIsWrongWithAFile) {
    EXPECT_THAT(refusalOf(root.filePath("gone.mp3")), HasSubstr("no such file"));
    EXPECT_THAT(refusalOf(put("empty.mp3", "")), HasSubstr("not a WAV"));
    EXPECT_THAT(refusalOf(put("page.mp3", "<html>Not found</html>")), HasSubstr("not a WAV"));
    ASSERT_EQ(mkfifo(qPrintable(root.filePath("pipe.wav")), 0600), 0);
    EXPECT_THAT(refusalOf(root.filePath("pipe.wav")), HasSubstr("not a WAV"));
    EXPECT_THAT(refusalOf(put("silent.wav", sampleWav(1, 0s))), HasSubstr("damaged"));
    for (const char* name : {"/tone.mp3", "/tone.ogg", "/tone.opus", "/tone.m4a"}) {
        EXPECT_THAT(refusalOf(put("cut.mp3", bytesOf(FIXTURES + QString(name)).left(44))),
                    HasSubstr("damaged"));
    }
}

TEST_F(PrepareSound, EndlessNestingIsDamage) {
    const QByteArray tone = bytesOf(FIXTURES "/tone.m4a");
    QByteArray nested = tone.left(qFromBigEndian<quint32>(tone.constData()));
    for (quint32 size = 4'000'000; size > 0; size -= 8) {
        const quint32 stored = qToBigEndian(size);
        nested.append(reinterpret_cast<const char*>(&stored), 4).append("moov");
    }
    EXPECT_THAT(refusalOf(put("deep.m4a", nested)), HasSubstr("damaged"));
}

TEST(SoundAllowance, CountsSoundsAndTheirBytes) {
    const auto spend = [](SoundAllowance& allowance, qsizetype bytes) {
        allowance.take("a.wav",
                       [&](const QString&) { return QByteArray(bytes, Qt::Uninitialized); });
    };
    SoundAllowance many;
    for (int count = 0; count < mostSoundsInDeck; ++count) {
        EXPECT_NO_THROW(spend(many, 1));
    }
    EXPECT_THROW(spend(many, 1), UnusableSound);

    SoundAllowance large;
    EXPECT_THROW(spend(large, mostSoundBytesInDeck + 1), UnusableSound);
}

} // namespace
} // namespace cardmatch
