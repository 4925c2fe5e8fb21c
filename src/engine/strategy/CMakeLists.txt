card_match_library(strategy USES CardMatch::table)
card_match_always_optimize(strategy)
