card_match_qt_library(widgets
    USES CardMatch::driver Qt6::Widgets
    PRIVATELY_USES CardMatch::playing_cards)
