#include "captions.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

TEST(Captions, ADevicesNameGivesNone) {
    for (const char* name : {"IMG_20240718_11616.jpg",
                             "DSC_0042.JPG",
                             "DSC02019.JPG",
                             "_MG_0042.jpg",
                             "P1010001.JPG",
                             "SAM_0042.JPG",
                             "IMG_E1234.HEIC",
                             "IMG_1234 (1).jpg",
                             "img_2019.jpg",
                             "image1.png",
                             "PXL_20240718_101010123.MP.jpg",
                             "20240718_101010.jpg",
                             "20240718_101010_HDR.jpg",
                             "2024-07-18 10.10.10.jpg",
                             "IMG-20240718-WA0001.jpg",
                             "PTT-20240718-WA0001.opus",
                             "WhatsApp Image 2024-07-18 at 10.10.10 AM.jpeg",
                             "photo_2024-07-18_10-10-10.jpg",
                             "Screenshot_20240718-101010_Chrome.jpg",
                             "Screenshot (12).png",
                             "Screen Shot 2024-07-18 at 1.10.10 PM.png",
                             "Bildschirmfoto 2024-07-18 um 10.10.10.png",
                             "Capture d’écran 2024-07-18 à 10.10.10.png",
                             "截屏2024-07-18 10.10.10.png",
                             "Voice 003.m4a",
                             "3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg",
                             "paste-0123456789abcdef0123456789abcdef01234567.jpg"}) {
        EXPECT_EQ(captionOfFileName(name), "") << name;
    }
}

TEST(Captions, APersonsNameStays) {
    for (const std::string stem :
         {"7", "1945", "2024-05-01", "photo", "photo 2", "screen", "video game 2", "Sam 2019",
          "Apollo 11", "A4", "IMG 1234 Grandma", "Capture of Rome 1870", "decade", "3 am", "猫",
          "-5", "10-20"}) {
        EXPECT_EQ(captionOfFileName(stem + ".jpg"), stem);
    }
    EXPECT_EQ(captionOfFileName("USA_2019.png"), "USA 2019");
    EXPECT_EQ(captionOfFileName("old__cow_.WAV"), "old cow");
    EXPECT_EQ(captionOfFileName("Mr.Bean"), "Mr.Bean");
    EXPECT_EQ(captionOfFileName(""), "");
}

} // namespace
} // namespace cardmatch
