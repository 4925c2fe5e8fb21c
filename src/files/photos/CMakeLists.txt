find_package(Threads REQUIRED)

card_match_qt_library(photos
    USES CardMatch::io Qt6::Gui
    PRIVATELY_USES CardMatch::sound_files Qt6::Svg Threads::Threads)
