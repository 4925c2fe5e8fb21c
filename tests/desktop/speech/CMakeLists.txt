card_match_test(narration SOURCES narration_test.cpp USES CardMatch::speech)
