card_match_qt_library(window
    SOURCES
        game_ending.cpp game_ending.h
        help_dialog.cpp help_dialog.h
        main_window.cpp main_window.h
        new_game_dialog.cpp new_game_dialog.h
        players_editor.cpp players_editor.h
        players_strip.cpp players_strip.h
        preference_controls.h
        preferences_dialog.cpp preferences_dialog.h
        print_dialog.cpp print_dialog.h
        result_panel.cpp result_panel.h
        score_bar.cpp score_bar.h
        solo_result.cpp solo_result.h
        theme_picker.cpp theme_picker.h
        theme_switcher.cpp theme_switcher.h
        together_result.cpp together_result.h
        window_coach.cpp window_coach.h
        window_menus.cpp window_menus.h
    USES
        CardMatch::board
        CardMatch::coach
        CardMatch::driver
        CardMatch::history
        CardMatch::languages
        CardMatch::maker
        CardMatch::printing
        CardMatch::sides
        CardMatch::speech
        CardMatch::themes
        CardMatch::work
        Qt6::PrintSupport
        Qt6::Widgets)
