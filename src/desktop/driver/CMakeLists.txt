card_match_qt_library(driver USES CardMatch::words CardMatch::io CardMatch::storage)
