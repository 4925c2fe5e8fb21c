card_match_qt_library(playing_cards
    SOURCES
        back_pattern.cpp
        built_in_art.h
        card_art.cpp card_art.h
        card_canvas.cpp card_canvas.h
        faces.cpp
    USES CardMatch::cards CardMatch::table Qt6::Gui
    PRIVATELY_USES Qt6::Svg)

file(GLOB courts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/courts/*.svg")
qt_add_resources(card_match_playing_cards courts
    PREFIX /art BASE "${PROJECT_SOURCE_DIR}/data" FILES ${courts})
