#include "card_face.h"
#include "card_names.h"
#include "languages.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <gtest/gtest.h>

#include <set>
#include <string>

namespace cardmatch {
namespace {

std::set<std::string> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder("%L?([1-9n])");
    std::set<std::string> found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found.insert(match.captured(1).toStdString());
    }
    return found;
}

TEST(Languages, TheSystemsListIsFollowedInOrder) {
    EXPECT_EQ(bestLanguage({"", "de-AT"}), "de");
    EXPECT_EQ(bestLanguage({"pl-PL", "fr-CA", "de"}), "fr");
    EXPECT_EQ(bestLanguage({"en-GB", "es"}), "en");
    EXPECT_EQ(bestLanguage({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(bestLanguage({"zh-TW"}), "en");
    EXPECT_EQ(bestLanguage({"C"}), "en");
}

TEST(Languages, CardsAreSpokenInEach) {
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    const auto queenOfHearts = [](const char* code) {
        const LanguageScope language(code);
        return CardNames::playingCard(faceOf(*PlayingCard::fromCode("HQ")));
    };
    EXPECT_EQ(queenOfHearts("de"), "Herz-Dame");
    EXPECT_EQ(queenOfHearts("es"), "reina de corazones");
    EXPECT_EQ(queenOfHearts("fr"), "dame de cœur");
    EXPECT_EQ(queenOfHearts("zh_CN"), "红桃Q");
    EXPECT_EQ(queenOfHearts("en"), "queen of hearts");
}

TEST(Languages, EveryTranslationKeepsItsPlaceholders) {
    for (const Language& language : languages()) {
        QFile file(CATALOGS "/card-match_" + language.code + ".ts");
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        int checked = 0;
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            const bool isPlain =
                xml.name() == u"translation" && !placeholdersIn(source).contains("n");
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (isPlain || xml.name() == u"numerusform") {
                const QString translation = xml.readElementText();
                EXPECT_EQ(placeholdersIn(translation), placeholdersIn(source))
                    << translation.toStdString();
                ++checked;
            }
        }
        EXPECT_GT(checked, 0) << language.code.toStdString();
    }
}

} // namespace
} // namespace cardmatch
