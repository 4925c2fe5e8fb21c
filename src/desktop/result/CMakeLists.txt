card_match_qt_library(result
    SOURCES
        confetti.cpp confetti.h
        result_panel.cpp result_panel.h
    USES CardMatch::widgets)
