card_match_qt_library(tutor
    SOURCES
        progress_dialog.cpp progress_dialog.h
        tutor.cpp tutor.h
    USES CardMatch::driver CardMatch::storage CardMatch::widgets CardMatch::words)
