#include "file_error.h"
#include "zip_file.h"

#include <QFile>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

struct ZipFile : testing::Test {
    ZipFile() {
        ZipWriter writer(path);
        writer.add("packed", QByteArray(1'000'000, 'x'), true);
        writer.add("folder/größe", "stored as it is", false);
        writer.finish();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("test.zip");
};

TEST_F(ZipFile, GivesBackWhatWasWritten) {
    ZipReader reader(path);
    EXPECT_EQ(reader.read("folder/größe", 100), "stored as it is");
    EXPECT_EQ(reader.read("packed", 1'000'000), QByteArray(1'000'000, 'x'));
    EXPECT_FALSE(reader.contains("other"));
}

TEST_F(ZipFile, StopsUnpackingAtTheLimit) {
    EXPECT_THROW((void)ZipReader(path).read("packed", 999'999), FileError);
}

TEST_F(ZipFile, NoticesAChangedByteAndALostEnd) {
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
    ASSERT_TRUE(file.seek(file.readAll().indexOf("stored")) && file.putChar('S'));
    EXPECT_THROW((void)ZipReader(path).read("folder/größe", 100), FileError);
    ASSERT_TRUE(file.resize(file.size() / 2));
    EXPECT_THROW(ZipReader{path}, FileError);
}

TEST_F(ZipFile, AMissingFolderIsAnError) {
    EXPECT_THROW(ZipWriter{folder.filePath("missing/test.zip")}, FileError);
}

} // namespace
} // namespace cardmatch
