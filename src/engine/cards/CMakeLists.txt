card_match_library(cards)
