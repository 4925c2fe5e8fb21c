card_match_qt_library(tutor
    USES CardMatch::deck_editor CardMatch::driver CardMatch::results
        CardMatch::storage CardMatch::widgets CardMatch::words)
