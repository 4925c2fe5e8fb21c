find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(window_test
    deck_rig.cpp deck_rig.h window_rig.cpp window_rig.h window_tests.cpp window_tests.h)
set_target_properties(window_test PROPERTIES AUTOMOC ON)
target_include_directories(window_test PRIVATE ../../engine/controller ../../support)
target_link_libraries(window_test PRIVATE CardMatch::window Qt6::Test deck_fixtures)

# card_match_window_test(NAME): the Qt Test class in NAME_test.cpp. It needs no display.
function(card_match_window_test name)
    target_sources(window_test PRIVATE ${name}_test.cpp)
    add_test(NAME window.${name} COMMAND window_test ${name} -platform offscreen)
endfunction()

card_match_window_test(access)
card_match_window_test(card_pictures)
card_match_window_test(choosing_decks)
card_match_window_test(classroom)
card_match_window_test(clicking)
card_match_window_test(coaching)
card_match_window_test(deck_board)
card_match_window_test(drawing)
card_match_window_test(help)
card_match_window_test(homework)
card_match_window_test(keyboard)
card_match_window_test(learning)
card_match_window_test(making_decks)
card_match_window_test(marks)
card_match_window_test(new_game)
card_match_window_test(playing_decks)
card_match_window_test(preferences)
card_match_window_test(remembering)
card_match_window_test(saving)
card_match_window_test(sharing)
card_match_window_test(speaking)
card_match_window_test(together)
card_match_window_test(typing_decks)
card_match_window_test(winning)

foreach(scale 1.5 2)
    add_test(NAME window.sharp_at_${scale}
        COMMAND window_test drawing -platform offscreen cardsAreDrawnPixelForPixel)
    set_tests_properties(window.sharp_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    # Qt 6.8's own QTRY macros narrow their timeout to an int.
    target_compile_options(window_test PRIVATE -Wno-conversion)
endif()
