card_match_qt_library(people
    SOURCES
        people_menu.cpp people_menu.h
        person_dialog.cpp person_dialog.h
    USES CardMatch::driver CardMatch::widgets)
