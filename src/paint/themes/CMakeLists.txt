card_match_qt_library(themes
    USES CardMatch::playing_cards CardMatch::io
    PRIVATELY_USES Qt6::Svg)
