card_match_qt_library(playing_cards
    SOURCES
        back_pattern.cpp back_pattern.h
        built_in_art.cpp built_in_art.h
        card_art.h
        card_canvas.cpp card_canvas.h
        card_image.cpp card_image.h
        faces.cpp faces.h
        glyphs.cpp glyphs.h
    USES CardMatch::cards CardMatch::table Qt6::Gui
    PRIVATELY_USES Qt6::Svg)

file(GLOB courts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/courts/*.svg")
qt_add_resources(card_match_playing_cards courts
    PREFIX /art BASE "${PROJECT_SOURCE_DIR}/data" FILES ${courts})
