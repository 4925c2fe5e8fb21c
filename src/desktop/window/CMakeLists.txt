card_match_qt_library(window
    SOURCES
        choices_keeper.cpp choices_keeper.h
        game_ending.cpp game_ending.h
        main_window.cpp main_window.h
        players_strip.cpp players_strip.h
        score_bar.cpp score_bar.h
        settings_keeper.cpp settings_keeper.h
        theme_switcher.cpp theme_switcher.h
        unfinished_games.cpp unfinished_games.h
        window_menus.cpp window_menus.h
    USES CardMatch::access CardMatch::board CardMatch::coach CardMatch::deck_editor CardMatch::dialogs CardMatch::people CardMatch::result CardMatch::sound CardMatch::speech CardMatch::statistics CardMatch::tutor)
