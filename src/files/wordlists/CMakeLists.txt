pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

card_match_qt_library(wordlists
    SOURCES
        anki.cpp anki.h
        column_names.cpp column_names.h
        decoding.cpp decoding.h
        heading.cpp heading.h
        list_text.cpp list_text.h
        number_format.cpp number_format.h
        pairing.cpp pairing.h
        separators.cpp separators.h
        sheet.cpp sheet.h
        table_text.cpp table_text.h
        typed_text.cpp typed_text.h
        word_list.cpp word_list.h
        workbook.cpp workbook.h
    USES CardMatch::io Qt6::Core
    PRIVATELY_USES Iconv::Iconv PkgConfig::uchardet ${CSV_LIBRARY})
