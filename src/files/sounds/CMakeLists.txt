card_match_qt_library(sound_files USES CardMatch::io Qt6::Core)
