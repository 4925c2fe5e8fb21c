card_match_qt_library(dialogs
    SOURCES
        game_tiles.cpp game_tiles.h
        help_dialog.cpp help_dialog.h
        link_dialog.cpp link_dialog.h
        new_game_dialog.cpp new_game_dialog.h
        players_editor.cpp players_editor.h
        preference_controls.h
        preferences_dialog.cpp preferences_dialog.h
        print_dialog.cpp print_dialog.h
        printer_output.cpp printer_output.h
        share_dialog.cpp share_dialog.h
        theme_picker.cpp theme_picker.h
    USES CardMatch::deck_editor CardMatch::languages CardMatch::printing CardMatch::themes CardMatch::widgets CardMatch::writer Qt6::PrintSupport)
