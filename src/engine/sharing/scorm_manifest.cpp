#include "scorm_manifest.h"

#include "likeness.h"
#include "page_html.h"

#include <algorithm>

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
      <title>{{title}}</title>
      <item identifier="item" identifierref="page" isvisible="true">
        <title>{{title}}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{{page}}">
      <file href="{{page}}"/>
    </resource>
  </resources>
</manifest>
)";

/// With only what XML can hold, and no more characters than the standard allows.
std::string manifestTitle(std::string_view title) {
    constexpr int longestTitle = 200;
    const std::string spaced = withSingleSpaces(title);
    std::string kept;
    int length = 0;
    for (auto next = spaced.begin(); next != spaced.end() && length < longestTitle;) {
        const auto end = std::find_if(std::next(next), spaced.end(), startsCharacter);
        const std::string_view character(next, end);
        if (character >= " " && character != "\ufffe" && character != "\uffff") {
            kept += character;
            ++length;
        }
        next = end;
    }
    return kept;
}

} // namespace

std::string scormManifest(std::string_view title) {
    return withMarkersFilled(manifestPattern, {{"title", escapedMarkup(manifestTitle(title))},
                                               {"page", packagedPageName}});
}

} // namespace cardmatch
