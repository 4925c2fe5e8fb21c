card_match_qt_library(themes
    SOURCES
        picture_checks.cpp picture_checks.h
        svg_art.cpp svg_art.h
        theme.cpp theme.h
        theme_report.cpp theme_report.h
        theme_report_cache.cpp theme_report_cache.h
    USES CardMatch::playing_cards CardMatch::io
    PRIVATELY_USES Qt6::Svg)
