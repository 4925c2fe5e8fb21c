card_match_qt_library(history
    SOURCES
        banner.cpp banner.h
        game_keeper.cpp game_keeper.h
        progress_chart.cpp progress_chart.h
        settings_keeper.cpp settings_keeper.h
        statistics_dialog.cpp statistics_dialog.h
    USES CardMatch::driver CardMatch::storage Qt6::Widgets)
