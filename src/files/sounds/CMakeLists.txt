card_match_qt_library(sound_files
    SOURCES prepare_sound.cpp prepare_sound.h sound_remuxer.h
    USES CardMatch::io Qt6::Core)
