card_match_qt_library(result
    SOURCES
        result_panel.cpp result_panel.h
        solo_result.cpp solo_result.h
        together_result.cpp together_result.h
    USES CardMatch::coach)
