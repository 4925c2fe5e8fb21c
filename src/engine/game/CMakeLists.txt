card_match_library(game USES CardMatch::cards CardMatch::table)
card_match_always_optimize(game)
