card_match_test(engine
    SOURCES
        controller/classroom_test.cpp
        controller/game_controller_test.cpp
        controller/hidden_cards.h
        controller/scanner_test.cpp
        deck/deck_deal_test.cpp
        deck/sides_test.cpp
        game/cards_test.cpp
        game/deal_test.cpp
        game/enlargement_test.cpp
        game/game_test.cpp
        game/grid_test.cpp
        game/guesses.h
        game/layout_test.cpp
        game/shuffle_test.cpp
        learning/class_table_test.cpp
        learning/fsrs_test.cpp
        learning/lesson_test.cpp
        learning/saved_learning_test.cpp
        play/choices_test.cpp
        play/daily_deal_test.cpp
        play/pace_test.cpp
        play/play_guess.h
        play/play_test.cpp
        play/random_play_test.cpp
        play/together_test.cpp
        play/trouble_test.cpp
        saving/sample_games.h
        saving/saving_test.cpp
        words/narration_test.cpp
        words/words_test.cpp
    USES CardMatch::words)
target_include_directories(engine_test PRIVATE controller game play)

add_subdirectory(contract)
add_subdirectory(sounds)
add_subdirectory(strategy)
