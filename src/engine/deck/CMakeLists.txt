card_match_library(deck USES CardMatch::game)
