card_match_qt_library(access USES CardMatch::board CardMatch::widgets)
