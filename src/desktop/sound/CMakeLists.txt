card_match_qt_library(sound
    SOURCES
        game_sounds.cpp game_sounds.h
        record_dialog.cpp record_dialog.h
        sound_output.h
        sound_player.cpp sound_player.h
        speaker.cpp speaker.h
    USES CardMatch::driver CardMatch::sounds CardMatch::widgets
    PRIVATELY_USES CardMatch::io)

# These Qt modules would slow every start, so only a plugin links each.
card_match_plugin(card-match-sound
    SOURCES multimedia_output.cpp USES CardMatch::sounds Qt6::Multimedia)
card_match_plugin(card-match-voice
    SOURCES text_to_speech_output.cpp USES CardMatch::sounds Qt6::TextToSpeech)
target_compile_definitions(card_match_sound PRIVATE
    SOUND_PLUGIN="$<TARGET_FILE_NAME:card-match-sound>"
    VOICE_PLUGIN="$<TARGET_FILE_NAME:card-match-voice>")
