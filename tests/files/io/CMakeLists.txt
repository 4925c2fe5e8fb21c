card_match_test(io SOURCES sides_test.cpp zip_file_test.cpp USES CardMatch::io)
