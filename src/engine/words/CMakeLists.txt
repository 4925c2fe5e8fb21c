card_match_library(words USES CardMatch::input)
