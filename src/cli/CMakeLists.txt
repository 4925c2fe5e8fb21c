card_match_qt_library(cli
    SOURCES
        command.cpp command.h
        command_line.cpp command_line.h
        deal_command.cpp deal_command.h
        game_options.cpp game_options.h
        themes_command.cpp themes_command.h
        window_options.cpp window_options.h
    USES CardMatch::play CardMatch::themes Qt6::Core)
target_compile_definitions(card_match_cli PUBLIC CARD_MATCH_VERSION="${PROJECT_VERSION}")
