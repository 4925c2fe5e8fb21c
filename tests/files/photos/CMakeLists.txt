find_package(ZLIB REQUIRED)

card_match_test(photos
    SOURCES find_pictures_test.cpp picture_folder.h prepare_pictures_test.cpp
    USES CardMatch::photos ZLIB::ZLIB)
target_include_directories(photos_test PRIVATE ../../paint)
target_compile_definitions(photos_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
