card_match_qt_library(sound
    SOURCES
        game_sounds.cpp game_sounds.h
        record_dialog.cpp record_dialog.h
        recording.cpp recording.h
        sound_output.h
        sound_player.cpp sound_player.h
        speaker.cpp speaker.h
    USES CardMatch::driver CardMatch::sounds CardMatch::widgets)

# Two levels down, or CPack would take them for public libraries and have the package run ldconfig.
set(plugins card-match/plugins)
file(RELATIVE_PATH plugins_from_program
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/${plugins}")
target_compile_definitions(card_match_sound PRIVATE PLUGINS_FROM_PROGRAM="${plugins_from_program}")

# These Qt modules would slow every start, so only a plugin links each.
function(card_match_plugin name source module)
    add_library(${name} MODULE ${source})
    target_link_libraries(${name} PRIVATE CardMatch::sounds ${module})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
        INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/${plugins}" COMPONENT game)
endfunction()

card_match_plugin(card-match-sound multimedia_output.cpp Qt6::Multimedia)
card_match_plugin(card-match-voice text_to_speech_output.cpp Qt6::TextToSpeech)
target_compile_definitions(card_match_sound PRIVATE
    SOUND_PLUGIN="$<TARGET_FILE_NAME:card-match-sound>"
    VOICE_PLUGIN="$<TARGET_FILE_NAME:card-match-voice>")
