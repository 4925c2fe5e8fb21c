card_match_qt_library(dialogs
    USES CardMatch::deck_editor CardMatch::languages CardMatch::printing CardMatch::themes CardMatch::widgets CardMatch::writer Qt6::PrintSupport)
