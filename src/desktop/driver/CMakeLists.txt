card_match_qt_library(driver
    SOURCES
        game_driver.cpp game_driver.h
        game_titles.cpp game_titles.h
        live_preferences.cpp live_preferences.h
        messenger.h
        player_titles.cpp player_titles.h
    USES CardMatch::controller CardMatch::io CardMatch::storage)
