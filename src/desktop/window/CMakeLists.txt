card_match_qt_library(window
    SOURCES
        game_ending.cpp game_ending.h
        game_keeper.cpp game_keeper.h
        main_window.cpp main_window.h
        players_strip.cpp players_strip.h
        score_bar.cpp score_bar.h
        settings_keeper.cpp settings_keeper.h
        theme_switcher.cpp theme_switcher.h
        window_menus.cpp
    USES CardMatch::access CardMatch::board CardMatch::coach CardMatch::deck_editor CardMatch::dialogs CardMatch::people CardMatch::result CardMatch::sound CardMatch::speech CardMatch::statistics CardMatch::tutor)
