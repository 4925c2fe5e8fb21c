# Built natively too, for the tests and the lint.
card_match_library(making
    USES CardMatch::classes CardMatch::drafts CardMatch::sharing CardMatch::sounds nlohmann_json::nlohmann_json
    PRIVATELY_USES CardMatch::bridge)
# Only WebAssembly can link them.
set_source_files_properties(browser_list_host.cpp exports.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(card_match_making PROPERTIES EXCLUDE_FROM_ALL ON)
