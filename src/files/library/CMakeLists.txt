card_match_qt_library(library
    USES
        CardMatch::drafts CardMatch::photos CardMatch::sound_files CardMatch::io CardMatch::storage
        CardMatch::sharing CardMatch::wordlists Qt6::Gui)

set(decks "${PROJECT_SOURCE_DIR}/data/decks")
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS "${decks}/*.json" "${decks}/*.svg")
qt_add_resources(card_match_library shipped_decks PREFIX /decks BASE "${decks}" FILES ${shipped})
