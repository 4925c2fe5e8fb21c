card_match_qt_library(access
    SOURCES
        held_keys.cpp held_keys.h
        pause.cpp pause.h
        resting_pointer.cpp resting_pointer.h
        simple_mode.cpp simple_mode.h
        switch_input.cpp switch_input.h
    USES CardMatch::board CardMatch::widgets)
