add_executable(card-match
    application.cpp application.h
    housekeeping.cpp
    main.cpp)
qt_add_resources(card-match icon PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/data/icons"
    FILES "${PROJECT_SOURCE_DIR}/data/icons/card-match.svg")
target_link_libraries(card-match PRIVATE CardMatch::cli CardMatch::library CardMatch::sound CardMatch::window Qt6::Svg)
add_dependencies(card-match card-match-sound card-match-voice)
set_target_properties(card-match PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS card-match RUNTIME COMPONENT game)
