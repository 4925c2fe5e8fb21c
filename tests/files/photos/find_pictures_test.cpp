#include "deck_limits.h"
#include "find_pictures.h"
#include "picture_folder.h"

#include <sys/stat.h>

#include <filesystem>
#include <fstream>

namespace cardmatch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FindPictures : public PictureFolder {
protected:
    [[nodiscard]] std::vector<std::string> namesOf(const FoundPictures& found) const {
        std::vector<std::string> names;
        for (const QString& file : found.files) {
            names.push_back(QDir(folder.path()).relativeFilePath(file).toStdString());
        }
        return names;
    }

    static std::vector<std::string> skippedIn(const FoundPictures& found) {
        std::vector<std::string> lines;
        lines.reserve(found.skipped.size());
        for (const auto& [where, reason] : found.skipped) {
            lines.push_back((where + ": " + reason).toStdString());
        }
        return lines;
    }

    QByteArray png = encoded(quarters(), "png");
};

TEST_F(FindPictures, OrdersNaturallyHoweverTheyWereChosen) {
    QStringList chosen;
    for (const char* name :
         {"Cat 10.PNG", "dog.png", "cat 2.png", "cat.png", "Ápe.png", "cat 03.png"}) {
        chosen.append(put(name, png));
    }
    const auto inOrder =
        ElementsAre("Ápe.png", "cat.png", "cat 2.png", "cat 03.png", "Cat 10.PNG", "dog.png");
    EXPECT_THAT(namesOf(findPictures({folder.path()})), inOrder);
    EXPECT_THAT(namesOf(findPictures(chosen + chosen)), inOrder);
}

TEST_F(FindPictures, IgnoresHiddenAndSystemFilesButListsOtherStrangers) {
    for (const char* name :
         {"._a.png", "Thumbs.db", "@eaDir/a.png", ".trash/a.png", "in/no suffix"}) {
        put(name, png);
    }
    put("in/cars.txt", "BMW - a car, and no bitmap at all");
    put("shot.NEF", encoded(quarters(), "tiff"));
    const FoundPictures found = findPictures({folder.path(), folder.filePath("gone.png")});
    EXPECT_THAT(namesOf(found), ElementsAre("in/no suffix"));
    EXPECT_THAT(skippedIn(found),
                ElementsAre(HasSubstr("in/cars.txt: not a JPEG"),
                            HasSubstr("shot.NEF: a camera's raw"), "gone.png: no such file"));
}

TEST_F(FindPictures, FollowsLinksButNotInCircles) {
    put("chosen/a.png", png);
    put("elsewhere/b.png", png);
    ASSERT_TRUE(QFile::link(folder.filePath("chosen"), folder.filePath("chosen/again")));
    ASSERT_TRUE(QFile::link(folder.filePath("elsewhere"), folder.filePath("chosen/more")));
    EXPECT_THAT(namesOf(findPictures({folder.filePath("chosen")})),
                ElementsAre("chosen/a.png", "chosen/more/b.png"));
}

TEST_F(FindPictures, NamesPipesAndUndecodableNames) {
    const std::string path = folder.path().toStdString();
    ASSERT_EQ(mkfifo((path + "/pipe.png").c_str(), 0600), 0);
    std::ofstream(path + "/caf\xe9.png") << png.toStdString();
    EXPECT_THAT(skippedIn(findPictures({folder.path()})),
                ElementsAre(HasSubstr("rename it"), HasSubstr("pipe.png: not a JPEG")));
    std::filesystem::remove_all(path); // Qt cannot remove such a name.
}

TEST_F(FindPictures, RefusesOnePictureTooMany) {
    const std::string first = put("0.png", png).toStdString();
    const auto add = [&](int number) {
        std::filesystem::create_hard_link(first, first + std::to_string(number) + ".png");
    };
    for (int number = 1; number < mostPictures; ++number) {
        add(number);
    }
    EXPECT_EQ(findPictures({folder.path()}).files.size(), 5000);
    add(0);
    EXPECT_THAT(
        [&] { return findPictures({folder.path()}); },
        testing::ThrowsMessage<FileError>(HasSubstr(QDir(folder.path()).dirName().toStdString())));
}

} // namespace
} // namespace cardmatch
