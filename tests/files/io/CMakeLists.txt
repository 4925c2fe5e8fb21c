card_match_test(io SOURCES zip_file_test.cpp USES CardMatch::io)
