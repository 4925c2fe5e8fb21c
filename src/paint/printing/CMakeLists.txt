card_match_qt_library(printing
    SOURCES
        paper.cpp paper.h
        print_job.cpp print_job.h
        sheet_layout.cpp sheet_layout.h
        sheet_painting.cpp sheet_painting.h
    USES CardMatch::playing_cards CardMatch::play CardMatch::io Qt6::Gui
    PRIVATELY_USES CardMatch::deck_cards)
