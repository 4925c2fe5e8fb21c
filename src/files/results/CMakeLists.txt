find_package(ZLIB REQUIRED)

card_match_qt_library(results
    SOURCES
        class_report.cpp class_report.h
        result_files.cpp result_files.h
    USES CardMatch::io
    PRIVATELY_USES CardMatch::wordlists CardMatch::storage ZLIB::ZLIB)
