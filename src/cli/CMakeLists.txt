card_match_qt_library(cli
    SOURCES
        command.cpp command.h
        command_line.cpp command_line.h
        deal_command.cpp deal_command.h
        game_options.cpp game_options.h
        review_command.cpp review_command.h
        simulate_command.cpp simulate_command.h
        solve_command.cpp solve_command.h
        themes_command.cpp themes_command.h
        window_options.cpp window_options.h
    USES CardMatch::play CardMatch::players CardMatch::themes Qt6::Core)
target_compile_definitions(card_match_cli PUBLIC CARD_MATCH_VERSION="${PROJECT_VERSION}")
