card_match_qt_library(statistics
    SOURCES
        progress_chart.cpp progress_chart.h
        statistics_dialog.cpp statistics_dialog.h
    USES CardMatch::driver CardMatch::widgets)
