card_match_library(sounds USES CardMatch::table)
