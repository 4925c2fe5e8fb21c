card_match_qt_library(board
    SOURCES
        board_view.cpp board_view.h
        card_button.cpp card_button.h
        card_motion.cpp card_motion.h
        card_painting.cpp card_painting.h
        card_pictures.cpp card_pictures.h
        enlarged_words.cpp enlarged_words.h
        qt_keys.h
        table_colors.cpp table_colors.h
    USES CardMatch::deck_cards CardMatch::playing_cards CardMatch::words CardMatch::storage Qt6::Widgets)
