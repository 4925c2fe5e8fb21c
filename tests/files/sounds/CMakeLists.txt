card_match_test(sound_files SOURCES prepare_sound_test.cpp USES CardMatch::sound_files)
target_compile_definitions(sound_files_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
