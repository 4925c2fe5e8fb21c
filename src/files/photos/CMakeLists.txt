find_package(Threads REQUIRED)
# Only the headers of these two are used. The libraries are loaded when a picture needs them.
find_package(JPEG REQUIRED)
pkg_check_modules(heif REQUIRED libheif>=1.14)

card_match_qt_library(photos
    SOURCES
        decoder.cpp decoder.h
        downscaling.cpp downscaling.h
        find_pictures.cpp find_pictures.h
        heif_decoder.cpp
        jpeg_decoder.cpp
        picture_format.cpp picture_format.h
        picture_problem.cpp picture_problem.h
        prepare_pictures.cpp prepare_pictures.h
        qt_decoder.cpp
        svg_decoder.cpp
    USES CardMatch::io Qt6::Gui
    PRIVATELY_USES CardMatch::sound_files Qt6::Svg Threads::Threads)
target_include_directories(card_match_photos SYSTEM PRIVATE
    ${JPEG_INCLUDE_DIRS} ${heif_INCLUDE_DIRS})
