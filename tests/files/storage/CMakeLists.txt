include_directories(../../engine/saving)

add_executable(game_writer game_writer.cpp)
target_link_libraries(game_writer PRIVATE CardMatch::storage)

card_match_test(storage
    SOURCES game_store_test.cpp hardship_test.cpp outage_test.cpp people_test.cpp
        round_store_test.cpp settings_store_test.cpp stored_decks_test.cpp stored_players_test.cpp
    USES CardMatch::io CardMatch::storage)
add_dependencies(storage_test game_writer)
target_compile_definitions(storage_test PRIVATE
    GAME_WRITER="$<TARGET_FILE:game_writer>"
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
