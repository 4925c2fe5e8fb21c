card_match_qt_library(playing_cards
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

file(GLOB courts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/courts/*.svg")
qt_add_resources(card_match_playing_cards courts
    PREFIX /art BASE "${PROJECT_SOURCE_DIR}/data" FILES ${courts})
