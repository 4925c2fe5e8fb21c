card_match_qt_library(coach
    SOURCES
        hint_bubble.cpp hint_bubble.h
        hint_giver.cpp hint_giver.h
        review_chart.cpp review_chart.h
        review_dialog.cpp review_dialog.h
        review_opener.cpp review_opener.h
        review_story.cpp review_story.h
        review_words.cpp review_words.h
    USES CardMatch::board CardMatch::speech CardMatch::widgets)
