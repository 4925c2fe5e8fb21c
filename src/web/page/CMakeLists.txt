include("${PROJECT_SOURCE_DIR}/cmake/WebAssembly.cmake")
find_program(CARD_MATCH_ESBUILD esbuild)
if(NOT CARD_MATCH_WASM_COMPILER OR NOT CARD_MATCH_ESBUILD)
    message(NOTICE "Without esbuild and clang for WebAssembly, the game cannot share web pages.")
    return()
endif()

set(built "${CMAKE_CURRENT_BINARY_DIR}")
card_match_wasm_module("${built}/engine.wasm"
    TARGETS cards table sounds game deck play learning saving controller input words binding
    FAST strategy)

file(GLOB sources CONFIGURE_DEPENDS *.ts styles/*.css)
add_custom_command(OUTPUT "${built}/page.js" "${built}/page.css"
    COMMAND "${CARD_MATCH_ESBUILD}" page=main.ts --bundle --minify --charset=utf8 --target=es2022
        --log-level=warning "--outdir=${built}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS ${sources} VERBATIM)
configure_file(page.html page.html COPYONLY)

# Qt puts the resources in a target of their own, and a library must have some source.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(card_match_page_files STATIC "${built}/empty.cpp")
target_link_libraries(card_match_page_files PRIVATE Qt6::Core)
qt_add_resources(card_match_page_files page_files PREFIX /web BASE "${built}"
    FILES "${built}/page.html" "${built}/page.js" "${built}/page.css" "${built}/engine.wasm")
