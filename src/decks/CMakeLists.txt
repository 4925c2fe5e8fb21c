card_match_qt_library(decks
    SOURCES
        deck_folders.cpp deck_folders.h
        deck_json.cpp deck_json.h
        deck_library.cpp deck_library.h
        shipped_words.cpp shipped_words.h
    USES CardMatch::reading CardMatch::storage)

file(GLOB_RECURSE shipped RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
    shipped/*.json shipped/*.svg)
qt_add_resources(card_match_decks shipped_decks PREFIX /decks BASE shipped FILES ${shipped})
