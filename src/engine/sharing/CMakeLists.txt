card_match_library(sharing
    SOURCES
        deck_file.cpp deck_file.h
        deck_link.cpp deck_link.h
        page_content.cpp page_content.h
        page_html.cpp page_html.h
        scorm_manifest.cpp scorm_manifest.h
        sharing_words.cpp sharing_words.h
    USES CardMatch::words
    PRIVATELY_USES nlohmann_json::nlohmann_json)
