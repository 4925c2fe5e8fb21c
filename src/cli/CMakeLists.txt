card_match_qt_library(cli
    USES CardMatch::library CardMatch::play CardMatch::strategy CardMatch::printing
        CardMatch::results CardMatch::themes CardMatch::words CardMatch::writer Qt6::Core)
target_compile_definitions(card_match_cli PUBLIC CARD_MATCH_VERSION="${PROJECT_VERSION}")
