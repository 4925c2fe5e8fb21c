card_match_qt_library(art
    SOURCES
        card_art.h
    USES CardMatch::game Qt6::Gui
    PRIVATELY_USES Qt6::Svg)
