card_match_qt_library(statistics USES CardMatch::driver CardMatch::widgets)
