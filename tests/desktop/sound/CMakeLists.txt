card_match_test(sound SOURCES sound_test.cpp USES CardMatch::sound)
