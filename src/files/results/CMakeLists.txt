find_package(ZLIB REQUIRED)

card_match_qt_library(results
    SOURCES
        result_files.cpp result_files.h
    USES CardMatch::io
    PRIVATELY_USES CardMatch::wordlists CardMatch::storage ZLIB::ZLIB)
