find_package(Threads REQUIRED)
find_package(PNG REQUIRED) # Qt Gui loads it anyway.
# Only the headers of these three are used. The libraries are loaded when a picture needs them.
find_package(JPEG REQUIRED)
find_package(TIFF REQUIRED)
pkg_check_modules(heif REQUIRED libheif>=1.14)

card_match_qt_library(photos
    SOURCES
        card_picture.cpp card_picture.h
        decoder.cpp decoder.h
        exif.cpp exif.h
        find_pictures.cpp find_pictures.h
        heif_decoder.cpp
        jpeg_decoder.cpp
        memory_budget.cpp memory_budget.h
        natural_order.cpp natural_order.h
        picture_format.cpp picture_format.h
        picture_limits.h
        picture_problem.cpp picture_problem.h
        png_decoder.cpp
        prepare_pictures.cpp prepare_pictures.h
        qt_decoder.cpp
        runtime_library.h
        shrinking.cpp shrinking.h
        svg_decoder.cpp
        tiff_decoder.cpp
    USES CardMatch::io Qt6::Gui
    PRIVATELY_USES PNG::PNG Qt6::Svg Threads::Threads)
target_include_directories(card_match_photos SYSTEM PRIVATE
    ${JPEG_INCLUDE_DIRS} ${TIFF_INCLUDE_DIRS} ${heif_INCLUDE_DIRS})
