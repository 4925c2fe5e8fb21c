card_match_qt_library(speech USES CardMatch::board CardMatch::widgets)
