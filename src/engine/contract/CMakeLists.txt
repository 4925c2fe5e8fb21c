card_match_library(contract
    USES CardMatch::cards
    PRIVATELY_USES CardMatch::game)
