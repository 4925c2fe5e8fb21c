card_match_qt_library(sound
    SOURCES
        game_sounds.cpp game_sounds.h
        sound_output.h
    USES CardMatch::driver CardMatch::sounds)

# Qt Multimedia would slow every start, so only this plugin links it.
add_library(card-match-sound MODULE multimedia_output.cpp)
target_link_libraries(card-match-sound PRIVATE CardMatch::sounds Qt6::Multimedia)
set_target_properties(card-match-sound PROPERTIES
    AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    INSTALL_RPATH_USE_LINK_PATH ON)
# Two levels down, or CPack would take it for a public library and have the package run ldconfig.
set(plugins card-match/plugins)
install(TARGETS card-match-sound
    LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/${plugins}" COMPONENT game)

file(RELATIVE_PATH plugins_from_program
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/${plugins}")
target_compile_definitions(card_match_sound PRIVATE
    PLUGINS_FROM_PROGRAM="${plugins_from_program}"
    SOUND_PLUGIN="$<TARGET_FILE_NAME:card-match-sound>")
