card_match_library(play USES CardMatch::game CardMatch::deck CardMatch::strategy)
