card_match_test(writer
    SOURCES page_art_test.cpp page_writer_test.cpp
    USES CardMatch::writer CardMatch::deck_cards CardMatch::languages Qt6::Svg)
