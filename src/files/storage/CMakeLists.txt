card_match_qt_library(storage USES CardMatch::saving CardMatch::io Qt6::Core)
