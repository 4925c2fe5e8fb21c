find_package(Threads REQUIRED)

card_match_qt_library(sound
    SOURCES
        effects.cpp effects.h
        game_sounds.cpp game_sounds.h
        pulse_output.cpp pulse_output.h
        sound_output.h
        sound_player.cpp sound_player.h
    USES CardMatch::driver
    PRIVATELY_USES Threads::Threads ${CMAKE_DL_LIBS})
