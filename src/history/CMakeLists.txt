card_match_qt_library(history
    SOURCES
        banner.cpp banner.h
        chart_scale.cpp chart_scale.h
        game_keeper.cpp game_keeper.h
        mistake_counter.cpp mistake_counter.h
        progress_chart.cpp progress_chart.h
        settings_keeper.cpp settings_keeper.h
        statistics_dialog.cpp statistics_dialog.h
    USES CardMatch::driver CardMatch::players CardMatch::storage CardMatch::work Qt6::Widgets)
