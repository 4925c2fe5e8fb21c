# Compiler settings, and the function that turns a folder of src/ into a target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# moc reads only sources, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
                        -Wimplicit-fallthrough -Wno-missing-field-initializers)
endif()
if(CARD_MATCH_STRICT)
    add_compile_options(-Werror)
endif()
if(CARD_MATCH_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>. With its include guard set, moc skips it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# card_match_library(NAME [SOURCES files...] [USES targets...] [PRIVATELY_USES targets...])
# makes CardMatch::NAME, by default of all the C++ in its folder. That is its only include path, so
# a header that it does not USE cannot be included.
function(card_match_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATELY_USES")
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
            [a-z]*.cpp [a-z]*.h)
    endif()
    set(target card_match_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(CardMatch::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATELY_USES})
endfunction()

# For the folders that follow, which have no hot loops. Less code is less to compile and to load.
function(card_match_optimize_for_size)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        add_compile_options($<$<CONFIG:Release>:-Os>)
    endif()
endfunction()

# The same for a folder that uses Qt.
function(card_match_qt_library name)
    card_match_library(${name} ${ARGN})
    set_target_properties(card_match_${name} PROPERTIES AUTOMOC ON AUTORCC ON)
    target_compile_definitions(card_match_${name} PUBLIC
        QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

    # CMake keeps moc's output out of a unity build, where Qt's headers would be read only once.
    get_target_property(headers card_match_${name} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    set(includes "")
    foreach(header IN LISTS headers)
        file(STRINGS "${header}" needs_moc REGEX "Q_OBJECT")
        if(needs_moc)
            get_filename_component(stem "${header}" NAME_WE)
            string(APPEND includes "#include \"moc_${stem}.cpp\"\n")
        endif()
    endforeach()
    if(includes)
        file(CONFIGURE OUTPUT ${name}_mocs.cpp CONTENT "${includes}")
        target_sources(card_match_${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}_mocs.cpp")
    endif()
endfunction()

# Two levels down, or CPack would take them for public libraries and have the package run ldconfig.
set(plugin_folder card-match/plugins)

# card_match_plugin(NAME SOURCES files... USES targets...) makes a plugin for loadPlugin().
function(card_match_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(${name} MODULE ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
        INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name}
        LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/${plugin_folder}" COMPONENT game)
endfunction()

# card_match_always_optimize(NAME) is for a folder whose loops would make a debug build crawl.
function(card_match_always_optimize name)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(card_match_${name} PRIVATE $<$<NOT:$<CONFIG:Release>>:-O2>)
    endif()
endfunction()
