find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(window_rig STATIC window_rig.cpp window_rig.h)
target_include_directories(window_rig PUBLIC .)
target_link_libraries(window_rig PUBLIC CardMatch::window Qt6::Test)

# card_match_window_test(NAME): the Qt Test program in NAME_test.cpp. It needs no display.
function(card_match_window_test name)
    add_executable(${name}_test ${name}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    target_link_libraries(${name}_test PRIVATE window_rig)
    add_test(NAME window.${name} COMMAND ${name}_test -platform offscreen)
endfunction()

card_match_window_test(card_pictures)
card_match_window_test(choosing_decks)
target_link_libraries(choosing_decks_test PRIVATE deck_fixtures)
card_match_window_test(clicking)
card_match_window_test(drawing)
card_match_window_test(help)
card_match_window_test(keyboard)
card_match_window_test(preferences)
card_match_window_test(speaking)
card_match_window_test(winning)

foreach(scale 1.5 2)
    add_test(NAME window.sharp_at_${scale} COMMAND drawing_test -platform offscreen cardsAreDrawnPixelForPixel)
    set_tests_properties(window.sharp_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
