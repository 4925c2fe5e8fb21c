card_match_library(saving
    SOURCES
        json_fields.cpp json_fields.h
        progress_digest.cpp progress_digest.h
        saved_deck.cpp saved_deck.h
        saved_game.cpp saved_game.h
        saved_learning.cpp saved_learning.h
        saved_pace.cpp saved_pace.h
        statistics.cpp statistics.h
        stored_form.cpp stored_form.h
    USES CardMatch::learning
    PRIVATELY_USES nlohmann_json::nlohmann_json)
card_match_always_optimize(saving)
