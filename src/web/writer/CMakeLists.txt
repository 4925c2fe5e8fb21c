# The page's files are absent where the WebAssembly toolchain is. Their target must register its
# resources in whatever program it ends up in, as qt_add_resources does for a static library.
card_match_qt_library(writer
    USES CardMatch::library CardMatch::sharing Qt6::Gui
    PRIVATELY_USES CardMatch::deck_cards CardMatch::languages Qt6::Svg
        $<TARGET_NAME_IF_EXISTS:card_match_page_files>)

set(languages "${PROJECT_SOURCE_DIR}/data/languages")
file(GLOB catalogs CONFIGURE_DEPENDS "${languages}/*.ts")
qt_add_resources(card_match_writer catalog_sources
    PREFIX /catalog-sources BASE "${languages}" FILES ${catalogs})
qt_add_resources(card_match_writer site_icon PREFIX /site BASE "${PROJECT_SOURCE_DIR}/data/icons"
    FILES "${PROJECT_SOURCE_DIR}/data/icons/card-match.svg")
