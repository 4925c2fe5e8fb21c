card_match_qt_library(result
    SOURCES
        result_panel.cpp result_panel.h
        game_result.cpp game_result.h
    USES CardMatch::coach)
