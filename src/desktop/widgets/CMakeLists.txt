card_match_qt_library(widgets
    SOURCES
        banner.cpp banner.h
        chart_scale.cpp chart_scale.h
        dialog_parts.cpp dialog_parts.h
        options.cpp options.h
        picture_button.cpp picture_button.h
    USES CardMatch::driver Qt6::Widgets
    PRIVATELY_USES CardMatch::playing_cards)
