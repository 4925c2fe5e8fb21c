# Built natively too, for the tests and the lint.
card_match_library(binding
    SOURCES
        exports.cpp
        page_game.cpp page_game.h
        page_lesson.cpp page_lesson.h
        page_requests.cpp page_requests.h
        page_saves.cpp page_saves.h
        page_sources.cpp page_sources.h
        page_view.cpp page_view.h
    USES CardMatch::bridge CardMatch::sounds nlohmann_json::nlohmann_json)
# Only WebAssembly can link it.
set_source_files_properties(exports.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(card_match_binding PROPERTIES EXCLUDE_FROM_ALL ON)
