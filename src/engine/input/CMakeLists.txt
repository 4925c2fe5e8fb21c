card_match_library(input USES CardMatch::controller)
