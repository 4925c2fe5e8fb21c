card_match_qt_library(themes
    SOURCES
        svg_art.cpp svg_art.h
        theme.cpp theme.h
        theme_report.cpp theme_report.h
    USES CardMatch::playing_cards CardMatch::io
    PRIVATELY_USES Qt6::Svg)
