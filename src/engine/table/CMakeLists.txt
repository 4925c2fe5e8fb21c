card_match_library(table
    SOURCES
        enlargement.cpp enlargement.h
        event.h
        game_clock.h
        grid.cpp grid.h
        layout.cpp layout.h
        lettering.cpp lettering.h
        level.h
        table.cpp table.h)
