card_match_test(cli
    SOURCES
        command_line_test.cpp
        deck_commands_test.cpp
        learning_commands_test.cpp
        player_commands_test.cpp
        print_command_test.cpp
        share_command_test.cpp
        command_run.h
    USES CardMatch::cli)
target_compile_definitions(cli_test PRIVATE
    RESULT_FIXTURE="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/version-1.cmresult")
