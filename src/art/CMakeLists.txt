card_match_qt_library(art
    SOURCES
        ace_of_spades.cpp ace_of_spades.h
        back_pattern.cpp back_pattern.h
        blank_card.cpp blank_card.h
        built_in_art.cpp built_in_art.h
        card_art.h
        card_canvas.h
        card_image.cpp card_image.h
        court_picture.cpp court_picture.h
        large_index_face.cpp large_index_face.h
        path_notation.cpp path_notation.h
        rank_glyph.cpp rank_glyph.h
        suit_symbol.cpp suit_symbol.h
        traditional_face.cpp traditional_face.h
    USES CardMatch::cards CardMatch::table Qt6::Gui
    PRIVATELY_USES Qt6::Svg)

set(figures)
foreach(rank jack queen king)
    foreach(suit clubs diamonds hearts spades)
        list(APPEND figures courts/${rank}_of_${suit}.svg)
    endforeach()
endforeach()
qt_add_resources(card_match_art courts PREFIX /art FILES ${figures})
