card_match_library(saving
    USES CardMatch::learning
    PRIVATELY_USES nlohmann_json::nlohmann_json)
card_match_always_optimize(saving)
