# Built natively too, for the lint.
card_match_library(bridge USES CardMatch::words)
set_target_properties(card_match_bridge PROPERTIES EXCLUDE_FROM_ALL ON)
