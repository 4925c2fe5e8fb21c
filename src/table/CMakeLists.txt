card_match_library(table
    SOURCES
        event.h
        grid.cpp grid.h
        table.cpp table.h)
