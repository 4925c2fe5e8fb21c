# Compiles targets of the engine a second time, with clang for WebAssembly, beside the native build.

set(wasm_target --target=wasm32-wasi -std=c++20)
# A browser compiles each function at its first call. So a start is quickest with few tiny ones,
# and with no large one inlined into another, where it may never run.
set(wasm_link -mexec-model=reactor -flto -Wl,-mllvm,-inline-instr-cost=100
    -Wl,-mllvm,-inline-threshold=300 -Wl,-mllvm,-enable-merge-functions)

# Sets `result` to whether the candidate can link a C++ program: a distribution may have the
# compiler without its libraries.
function(card_match_links_wasm result candidate)
    set(probe "${PROJECT_BINARY_DIR}/CMakeFiles/wasm_probe")
    file(WRITE "${probe}.cpp" "#include <algorithm>\n#include <string>\n"
        "void probe(std::string& text) { std::ranges::sort(text); }\n")
    execute_process(COMMAND "${candidate}" ${wasm_target} ${wasm_link}
        "${probe}.cpp" -o "${probe}.wasm"
        RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# A tool that was found once may have been removed since.
foreach(tool IN ITEMS CARD_MATCH_WASM_COMPILER CARD_MATCH_ESBUILD)
    if(NOT EXISTS "${${tool}}")
        unset(${tool} CACHE)
    endif()
endforeach()

foreach(name IN ITEMS clang++-19 clang++-20 clang++-21 clang++-22 clang++)
    if(NOT CARD_MATCH_WASM_COMPILER)
        find_program(candidate ${name} NO_CACHE)
        set(links "${candidate}")
        if(links)
            card_match_links_wasm(links "${candidate}")
        endif()
        if(links)
            set(CARD_MATCH_WASM_COMPILER "${candidate}" CACHE FILEPATH "A clang++ for WebAssembly")
        endif()
        unset(candidate)
    endif()
endforeach()

# card_match_wasm_objects(TARGETS names... [FAST names...]): the FAST targets are optimized for
# speed, and the others for size.
function(card_match_wasm_objects)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "TARGETS;FAST")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/wasm")

    # The system's include folder has the host's C library, so only this one package is shown.
    find_path(CARD_MATCH_JSON_HEADERS nlohmann/json.hpp REQUIRED)
    file(MAKE_DIRECTORY "${folder}/include")
    file(CREATE_LINK "${CARD_MATCH_JSON_HEADERS}/nlohmann" "${folder}/include/nlohmann" SYMBOLIC)
    set(flags ${wasm_target} -flto -fno-rtti -DNDEBUG -DJSON_NOEXCEPTION -DJSON_NO_IO
        "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=." -isystem "${folder}/include")
    foreach(part IN LISTS arg_TARGETS arg_FAST)
        get_target_property(source_folder card_match_${part} SOURCE_DIR)
        list(APPEND flags "-I${source_folder}")
    endforeach()

    foreach(part IN LISTS arg_TARGETS arg_FAST)
        get_target_property(sources card_match_${part} SOURCES)
        get_target_property(source_folder card_match_${part} SOURCE_DIR)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        list(TRANSFORM sources REPLACE "(.+)" "#include \"${source_folder}/\\1\"\n")
        list(JOIN sources "" unity)
        file(CONFIGURE OUTPUT "${folder}/${part}_unity.cpp" CONTENT "${unity}")
        set(level -Oz)
        if(part IN_LIST arg_FAST)
            set(level -O2)
        endif()
        set(object "${folder}/${part}.o")
        add_custom_command(OUTPUT "${object}"
            COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${CARD_MATCH_WASM_COMPILER}" ${flags} ${level}
                -MD -MF "${object}.d" -c "${folder}/${part}_unity.cpp" -o "${object}"
            DEPENDS "${folder}/${part}_unity.cpp" DEPFILE "${object}.d" VERBATIM)
    endforeach()
endfunction()

# card_match_wasm_module(OUTPUT names...) links some of those targets.
function(card_match_wasm_module output)
    list(TRANSFORM ARGN REPLACE "(.+)" "${CMAKE_CURRENT_BINARY_DIR}/wasm/\\1.o"
        OUTPUT_VARIABLE objects)
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CARD_MATCH_WASM_COMPILER}" ${wasm_target} ${wasm_link}
            -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144
            ${objects} -o "${output}"
        DEPENDS ${objects} VERBATIM)
endfunction()
