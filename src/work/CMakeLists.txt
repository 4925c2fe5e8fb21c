card_match_qt_library(work
    SOURCES background_work.cpp background_work.h
    USES Qt6::Core)
