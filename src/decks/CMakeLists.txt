card_match_qt_library(decks
    SOURCES
        deck_folders.cpp deck_folders.h
        deck_json.cpp deck_json.h
        deck_library.cpp deck_library.h
    USES CardMatch::reading CardMatch::storage)
