card_match_library(sharing
    USES CardMatch::words
    PRIVATELY_USES nlohmann_json::nlohmann_json)
