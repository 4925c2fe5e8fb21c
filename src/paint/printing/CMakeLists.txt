card_match_qt_library(printing
    USES CardMatch::playing_cards CardMatch::play CardMatch::io Qt6::Gui
    PRIVATELY_USES CardMatch::deck_cards)
