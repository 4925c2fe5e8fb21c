card_match_qt_library(reading
    SOURCES
        file_error.h
        pair_json.cpp pair_json.h
        sides.cpp sides.h
        zip_file.cpp zip_file.h
    USES CardMatch::pairs Qt6::Core
    PRIVATELY_USES PkgConfig::minizip)
