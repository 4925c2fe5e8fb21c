card_match_library(learning USES CardMatch::play)
