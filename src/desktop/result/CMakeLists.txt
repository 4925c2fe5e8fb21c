card_match_qt_library(result
    SOURCES
        confetti.cpp confetti.h
        daily_result.cpp daily_result.h
        result_panel.cpp result_panel.h
        game_result.cpp game_result.h
    USES CardMatch::coach)
