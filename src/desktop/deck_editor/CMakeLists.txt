card_match_qt_library(deck_editor
    USES CardMatch::deck_cards CardMatch::driver CardMatch::library CardMatch::sound
        CardMatch::widgets)
