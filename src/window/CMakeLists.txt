card_match_qt_library(window
    SOURCES
        game_driver.cpp game_driver.h
        game_titles.cpp game_titles.h
        main_window.cpp main_window.h
        new_game_dialog.cpp new_game_dialog.h
        result_panel.cpp result_panel.h
        score_bar.cpp score_bar.h
    USES CardMatch::board CardMatch::play Qt6::Widgets)
