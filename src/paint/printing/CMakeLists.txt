card_match_qt_library(printing
    SOURCES
        print_job.cpp print_job.h
        sheet_layout.cpp sheet_layout.h
    USES CardMatch::playing_cards CardMatch::play CardMatch::io Qt6::Gui
    PRIVATELY_USES CardMatch::deck_cards)
