card_match_qt_library(cli
    SOURCES
        check_command.cpp
        command.cpp command.h
        command_line.cpp command_line.h
        deal_command.cpp
        deck_options.cpp deck_options.h
        game_options.cpp game_options.h
        learning_commands.cpp
        list_commands.cpp
        offscreen_application.h
        print_command.cpp
        review_command.cpp
        share_command.cpp
        simulate_command.cpp
        solve_command.cpp
        subcommands.h
        window_options.cpp window_options.h
    USES CardMatch::library CardMatch::play CardMatch::strategy CardMatch::printing
        CardMatch::results CardMatch::themes CardMatch::words CardMatch::writer Qt6::Core)
target_compile_definitions(card_match_cli PUBLIC CARD_MATCH_VERSION="${PROJECT_VERSION}")
