card_match_qt_library(coach USES CardMatch::board CardMatch::speech CardMatch::widgets)
