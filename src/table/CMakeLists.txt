card_match_library(table
    SOURCES
        event.h
        game_clock.h
        grid.cpp grid.h
        table.cpp table.h)
