add_executable(card-match
    display.cpp display.h
    main.cpp)
target_link_libraries(card-match PRIVATE CardMatch::cli CardMatch::window)
set_target_properties(card-match PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS card-match RUNTIME COMPONENT game)
