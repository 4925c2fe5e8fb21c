card_match_test(effects SOURCES effects_test.cpp USES CardMatch::sounds)
