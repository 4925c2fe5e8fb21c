add_test(NAME Install.TheExamplePlaysOnTheLibraryBuiltWithoutQt
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/library_test.sh" "${CMAKE_COMMAND}" "${PROJECT_SOURCE_DIR}")
set_tests_properties(Install.TheExamplePlaysOnTheLibraryBuiltWithoutQt PROPERTIES
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")

if(TARGET card-match)
    add_test(NAME Install.TheProgramAnswersAClickAndQuits
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/program_test.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
    add_test(NAME Install.TheDesktopOpensADeckFileWithTheProgram
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/file_type_test.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
endif()
