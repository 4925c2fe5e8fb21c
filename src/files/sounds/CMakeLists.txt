# Only its header is used. The library is loaded for the first sound that is added to a deck.
pkg_check_modules(taglib REQUIRED taglib_c)

card_match_qt_library(sound_files
    SOURCES prepare_sound.cpp prepare_sound.h
    USES CardMatch::io Qt6::Core)
target_include_directories(card_match_sound_files SYSTEM PRIVATE ${taglib_INCLUDE_DIRS})
target_compile_definitions(card_match_sound_files PRIVATE
    TAGLIB_SO_VERSION=$<IF:$<VERSION_LESS:${taglib_VERSION},2>,0,2>)
