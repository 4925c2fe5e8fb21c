card_match_qt_library(tutor
    SOURCES
        class_dialog.cpp class_dialog.h
        progress_dialog.cpp progress_dialog.h
        tutor.cpp tutor.h
    USES CardMatch::deck_editor CardMatch::driver CardMatch::results
        CardMatch::storage CardMatch::widgets CardMatch::words)
