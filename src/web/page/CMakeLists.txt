include("${PROJECT_SOURCE_DIR}/cmake/WebAssembly.cmake")
find_program(CARD_MATCH_ESBUILD esbuild)
find_path(CARD_MATCH_NODE_MODULES qrcode-generator/qrcode.js PATHS /usr/share/nodejs)
if(NOT CARD_MATCH_WASM_COMPILER OR NOT CARD_MATCH_ESBUILD
        OR NOT EXISTS "${CARD_MATCH_NODE_MODULES}/jszip")
    message(NOTICE "Without esbuild, clang for WebAssembly, JSZip and qrcode-generator, the game "
        "cannot share web pages.")
    return()
endif()

set(built "${CMAKE_CURRENT_BINARY_DIR}")
card_match_wasm_objects(
    TARGETS cards table sounds game deck play learning saving controller input words bridge binding
        sharing lists drafts classes making
    FAST strategy)
set(shared cards table sounds game deck play learning saving words bridge)
card_match_wasm_module("${built}/engine.wasm" ${shared} strategy controller input binding)
card_match_wasm_module("${built}/maker.wasm" ${shared} sharing lists drafts classes making)

# JSZip looks for Node's streams, and does without them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../*.ts ../*.css)
add_custom_command(OUTPUT "${built}/page.js" "${built}/page.css" "${built}/app.js"
        "${built}/app.css" "${built}/boot.js" "${built}/worker.js"
    COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${CARD_MATCH_NODE_MODULES}"
        "${CARD_MATCH_ESBUILD}" boot=boot.ts page=main.ts
        app=../app/main.ts worker=../site/worker.ts
        --bundle --minify --charset=utf8 --target=es2022 --platform=neutral --format=iife
        --main-fields=main --external:stream --external:readable-stream
        --log-level=warning "--outdir=${built}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS ${sources} VERBATIM)
configure_file(page.html page.html COPYONLY)

# Qt puts the resources in a target of their own, and a library must have some source.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(card_match_page_files STATIC "${built}/empty.cpp")
target_link_libraries(card_match_page_files PRIVATE Qt6::Core)
set(files page.html boot.js page.js page.css engine.wasm app.js app.css maker.wasm worker.js)
list(TRANSFORM files PREPEND "${built}/")
qt_add_resources(card_match_page_files page_files PREFIX /web BASE "${built}" FILES ${files})
