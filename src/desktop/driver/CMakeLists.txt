card_match_qt_library(driver
    SOURCES
        computer_thinker.cpp computer_thinker.h
        game_driver.cpp game_driver.h
        game_titles.cpp game_titles.h
        live_preferences.cpp live_preferences.h
        player_titles.cpp player_titles.h
    USES CardMatch::io CardMatch::play CardMatch::storage)
