card_match_qt_library(storage
    SOURCES
        game_store.cpp game_store.h
        history_csv.cpp history_csv.h
        people_store.cpp people_store.h
        person.cpp person.h
        preferences.h
        round_store.cpp round_store.h
        settings_store.cpp settings_store.h
        storage.cpp storage.h
        storage_notice.cpp storage_notice.h
        store_folder.cpp store_folder.h
    USES CardMatch::saving CardMatch::io Qt6::Core)
