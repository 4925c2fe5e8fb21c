add_executable(empty-window empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

add_executable(prepare-photos prepare_photos.cpp)
target_link_libraries(prepare-photos PRIVATE CardMatch::photos)
# Beside the plugins.
set_target_properties(prepare-photos PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(card-match-benchmark
    bench.cpp bench.h
    child_process.cpp child_process.h
    main.cpp
    measure_deal.cpp
    measure_editor.cpp
    measure_flip.cpp
    measure_history.cpp
    measure_learning.cpp
    measure_lists.cpp
    measure_memory.cpp
    measure_photos.cpp
    measure_resize.cpp
    measure_simulate.cpp
    measure_solve.cpp
    measure_start.cpp
    measurements.h
    virtual_screen.cpp virtual_screen.h)
target_link_libraries(card-match-benchmark PRIVATE
    CardMatch::board CardMatch::deck_editor CardMatch::play CardMatch::io CardMatch::storage)
target_include_directories(card-match-benchmark PRIVATE ../tests/support)
target_compile_definitions(card-match-benchmark PRIVATE
    CARD_MATCH_PROGRAM="$<TARGET_FILE:card-match>"
    PREPARE_PHOTOS_PROGRAM="$<TARGET_FILE:prepare-photos>"
    EMPTY_WINDOW_PROGRAM="$<TARGET_FILE:empty-window>")
add_dependencies(card-match-benchmark card-match empty-window prepare-photos)
