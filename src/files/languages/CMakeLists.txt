find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

card_match_qt_library(languages USES Qt6::Core CardMatch::words)

file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/languages/*.ts")
qt_add_translation(catalogs ${sources} OPTIONS -silent)
qt_add_resources(card_match_languages catalogs
    PREFIX /languages BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})
