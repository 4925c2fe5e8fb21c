card_match_qt_library(window
    USES CardMatch::access CardMatch::board CardMatch::coach CardMatch::deck_editor CardMatch::dialogs CardMatch::people CardMatch::result CardMatch::sound CardMatch::speech CardMatch::statistics CardMatch::tutor)
