card_match_library(learning
    SOURCES
        class_table.cpp class_table.h
        lesson.cpp lesson.h
        progress.cpp progress.h
        round.cpp round.h
    USES CardMatch::play)
