card_match_library(sounds SOURCES effects.cpp effects.h USES CardMatch::table)
