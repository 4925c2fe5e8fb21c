card_match_test(paint
    SOURCES built_in_art_test.cpp fitted_text_test.cpp pair_art_test.cpp printing_test.cpp
    USES CardMatch::playing_cards CardMatch::library CardMatch::printing CardMatch::deck_cards)

add_subdirectory(themes)
