card_match_qt_library(cli
    SOURCES
        check_command.cpp check_command.h
        command.cpp command.h
        command_line.cpp command_line.h
        deal_command.cpp deal_command.h
        deck_options.cpp deck_options.h
        decks_command.cpp decks_command.h
        game_options.cpp game_options.h
        offscreen_application.h
        print_command.cpp print_command.h
        review_command.cpp review_command.h
        simulate_command.cpp simulate_command.h
        solve_command.cpp solve_command.h
        themes_command.cpp themes_command.h
        window_options.cpp window_options.h
    USES CardMatch::library CardMatch::play CardMatch::strategy CardMatch::printing
        CardMatch::themes Qt6::Core)
target_compile_definitions(card_match_cli PUBLIC CARD_MATCH_VERSION="${PROJECT_VERSION}")
