find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

card_match_test(languages
    SOURCES languages_test.cpp
    USES CardMatch::languages)
target_compile_definitions(languages_test PRIVATE CATALOGS="${PROJECT_SOURCE_DIR}/data/languages")

add_test(NAME languages.complete COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/complete_test.sh")
set_tests_properties(languages.complete PROPERTIES
    ENVIRONMENT "LUPDATE=$<TARGET_FILE:Qt6::lupdate>")
