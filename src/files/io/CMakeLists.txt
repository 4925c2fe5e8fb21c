card_match_qt_library(io
    SOURCES
        atomic_file.cpp atomic_file.h
        background_work.cpp background_work.h
        file_error.h
        heap.cpp heap.h
        runtime_library.h
        sides.cpp sides.h
        zip_file.cpp zip_file.h
    USES CardMatch::saving Qt6::Core
    PRIVATELY_USES PkgConfig::minizip)
