find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

card_match_qt_library(languages
    SOURCES languages.cpp languages.h
    USES Qt6::Core)

qt_add_translation(catalogs
    card-match_de.ts card-match_en.ts card-match_es.ts card-match_fr.ts card-match_zh_CN.ts
    OPTIONS -silent)
qt_add_resources(card_match_languages catalogs
    PREFIX /languages BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})
