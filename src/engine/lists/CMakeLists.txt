card_match_library(lists USES CardMatch::words)
