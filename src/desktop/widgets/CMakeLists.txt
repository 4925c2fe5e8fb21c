card_match_qt_library(widgets
    SOURCES
        banner.cpp banner.h
        board_keys.cpp board_keys.h
        chart_scale.cpp chart_scale.h
        dialog_parts.cpp dialog_parts.h
    USES CardMatch::driver Qt6::Widgets)
