add_library(deck_fixtures INTERFACE deck_fixtures.h)
target_include_directories(deck_fixtures INTERFACE .)

card_match_test(themes SOURCES themes_test.cpp USES CardMatch::cli deck_fixtures)
target_include_directories(themes_test PRIVATE ../../cli)
