card_match_qt_library(driver
    SOURCES
        game_driver.cpp game_driver.h
        live_preferences.h
        messenger.h
        qt_text.h
    USES CardMatch::words CardMatch::io CardMatch::storage)
