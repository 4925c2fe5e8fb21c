card_match_test(engine
    SOURCES
        cards_test.cpp
        deal_test.cpp
        game_test.cpp
        grid_test.cpp
        guesses.h
        shuffle_test.cpp
    USES CardMatch::game)

if(TARGET CardMatch::play)
    target_sources(engine_test PRIVATE
        pace_test.cpp play_guess.h play_test.cpp random_play_test.cpp together_test.cpp
        trouble_test.cpp)
    target_link_libraries(engine_test PRIVATE CardMatch::play)
endif()
