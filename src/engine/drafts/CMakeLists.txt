card_match_library(drafts USES CardMatch::lists)
