card_match_qt_library(driver
    SOURCES
        board_keys.cpp board_keys.h
        computer_thinker.cpp computer_thinker.h
        dialog_action.cpp dialog_action.h
        file_choosers.cpp file_choosers.h
        game_driver.cpp game_driver.h
        game_titles.cpp game_titles.h
        live_preferences.cpp live_preferences.h
        player_titles.cpp player_titles.h
    USES CardMatch::play CardMatch::storage CardMatch::work Qt6::Widgets)
