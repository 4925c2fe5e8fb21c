card_match_qt_library(board
    USES CardMatch::deck_cards CardMatch::playing_cards CardMatch::words CardMatch::storage Qt6::Widgets)
