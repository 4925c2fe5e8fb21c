card_match_library(classes USES CardMatch::lists PRIVATELY_USES nlohmann_json::nlohmann_json)
