card_match_qt_library(result USES CardMatch::widgets)
