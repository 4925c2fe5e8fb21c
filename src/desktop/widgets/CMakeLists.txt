card_match_qt_library(widgets
    SOURCES
        banner.cpp banner.h
        chart_scale.cpp chart_scale.h
        dialog_parts.cpp dialog_parts.h
        number_options.cpp number_options.h
        option_button.cpp option_button.h
        option_group.cpp option_group.h
        picture_button.cpp picture_button.h
        scrolling_pane.cpp scrolling_pane.h
    USES CardMatch::driver Qt6::Widgets
    PRIVATELY_USES CardMatch::playing_cards)
