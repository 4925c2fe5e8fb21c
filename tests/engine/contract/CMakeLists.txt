card_match_test(contract
    SOURCES contract_test.cpp
    USES CardMatch::contract)
