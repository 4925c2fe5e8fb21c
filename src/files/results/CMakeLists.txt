find_package(ZLIB REQUIRED)

card_match_qt_library(results
    USES CardMatch::classes CardMatch::io
    PRIVATELY_USES CardMatch::wordlists ZLIB::ZLIB)
