# Built natively too, for the tests and the lint.
card_match_library(binding USES CardMatch::bridge CardMatch::sounds nlohmann_json::nlohmann_json)
# Only WebAssembly can link it.
set_source_files_properties(exports.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(card_match_binding PROPERTIES EXCLUDE_FROM_ALL ON)
