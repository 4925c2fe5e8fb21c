card_match_qt_library(io
    USES CardMatch::saving Qt6::Core
    PRIVATELY_USES PkgConfig::minizip)

file(RELATIVE_PATH plugins_from_program
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/${plugin_folder}")
target_compile_definitions(card_match_io PRIVATE
    PLUGINS_FROM_PROGRAM="${plugins_from_program}"
    FORMATS_PLUGIN="$<TARGET_FILE_NAME:card-match-formats>")
add_dependencies(card_match_io card-match-formats)
