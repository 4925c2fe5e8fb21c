#include "scorm_manifest.h"

namespace cardmatch {
namespace {

constexpr auto manifestPattern = R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="card-match" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>%1</title>
      <item identifier="item" identifierref="page" isvisible="true">
        <title>%1</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="%2">
      <file href="%2"/>
    </resource>
  </resources>
</manifest>
)";

} // namespace

QByteArray scormManifest(const QString& title) {
    constexpr qsizetype longestTitle = 200; // The standard's.
    QList<uint> letters = title.simplified().toUcs4();
    letters.removeIf([](uint letter) { return letter < u' ' || QChar::isNonCharacter(letter); });
    const std::u32string kept(letters.begin(),
                              letters.begin() + std::min(letters.size(), longestTitle));
    return QString(manifestPattern)
        .arg(QString::fromStdU32String(kept).toHtmlEscaped(), packagedPageName)
        .toUtf8();
}

} // namespace cardmatch
