find_package(Threads REQUIRED)

card_match_qt_library(photos
    SOURCES
        decoder.cpp decoder.h
        find_pictures.cpp find_pictures.h
        picture_problem.cpp picture_problem.h
        prepare_pictures.cpp prepare_pictures.h
        qt_decoder.cpp
        svg_decoder.cpp
    USES CardMatch::io Qt6::Gui
    PRIVATELY_USES CardMatch::sound_files Qt6::Svg Threads::Threads)
