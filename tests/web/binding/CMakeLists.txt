card_match_test(binding SOURCES page_game_test.cpp USES CardMatch::binding)
