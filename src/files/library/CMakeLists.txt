card_match_qt_library(library
    SOURCES
        deck_archive.cpp deck_archive.h
        deck_folders.cpp deck_folders.h
        deck_import.cpp deck_import.h
        deck_library.cpp deck_library.h
        deck_part.cpp deck_part.h
        file_import.cpp file_import.h
        import_media.cpp import_media.h
        list_import.cpp
        shipped_words.cpp shipped_words.h
        staging.cpp staging.h
    USES
        CardMatch::drafts CardMatch::photos CardMatch::sound_files CardMatch::io CardMatch::storage
        CardMatch::sharing CardMatch::wordlists Qt6::Gui)

set(decks "${PROJECT_SOURCE_DIR}/data/decks")
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS "${decks}/*.json" "${decks}/*.svg")
qt_add_resources(card_match_library shipped_decks PREFIX /decks BASE "${decks}" FILES ${shipped})
