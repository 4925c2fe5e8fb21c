card_match_library(sharing
    SOURCES
        deck_file.cpp deck_file.h
        page_content.cpp page_content.h
        page_html.cpp page_html.h
        scorm_manifest.cpp scorm_manifest.h
    USES CardMatch::saving
    PRIVATELY_USES nlohmann_json::nlohmann_json)
