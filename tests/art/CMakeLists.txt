card_match_test(art
    SOURCES built_in_art_test.cpp fitted_text_test.cpp pair_art_test.cpp printing_test.cpp with_fonts.h
    USES CardMatch::art CardMatch::decks CardMatch::printing CardMatch::sides)
