add_subdirectory(playing_cards)
add_subdirectory(deck_cards)
add_subdirectory(themes)
add_subdirectory(printing)
