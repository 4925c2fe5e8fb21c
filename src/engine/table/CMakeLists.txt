card_match_library(table)
