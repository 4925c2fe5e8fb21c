card_match_qt_library(playing_cards
    USES CardMatch::cards CardMatch::table Qt6::Gui
    PRIVATELY_USES Qt6::Svg)

file(GLOB courts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/courts/*.svg")
qt_add_resources(card_match_playing_cards courts
    PREFIX /art BASE "${PROJECT_SOURCE_DIR}/data" FILES ${courts})
