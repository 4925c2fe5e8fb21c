pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(Iconv REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

card_match_qt_library(wordlists
    USES CardMatch::io CardMatch::lists
    PRIVATELY_USES Iconv::Iconv PkgConfig::uchardet)
target_include_directories(card_match_wordlists SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
