pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
# Only the headers of these are used. Each library is loaded when a list needs it.
pkg_check_modules(list_parsers REQUIRED libxml-2.0 libzstd md4c-html sqlite3>=3.36)

card_match_qt_library(wordlists
    SOURCES
        anki_header.cpp anki_header.h
        anki_notes.cpp anki_notes.h
        anki_package.cpp anki_package.h
        column_choice.cpp column_choice.h
        column_names.cpp column_names.h
        decoding.cpp decoding.h
        document.cpp document.h
        document_sheets.cpp document_sheets.h
        file_columns.cpp file_columns.h
        heading.cpp heading.h
        html.cpp html.h
        kvtml.cpp kvtml.h
        labelled_text.cpp labelled_text.h
        list_formats.cpp list_formats.h
        list_text.cpp list_text.h
        markdown.cpp markdown.h
        number_format.cpp number_format.h
        office_package.cpp office_package.h
        office_run.cpp office_run.h
        open_document.cpp open_document.h
        pairing.cpp pairing.h
        refusals.cpp refusals.h
        script.cpp script.h
        separators.cpp separators.h
        sheet.cpp sheet.h
        sheet_choice.cpp sheet_choice.h
        sqlite_database.cpp sqlite_database.h
        table_text.cpp table_text.h
        typed_text.cpp typed_text.h
        word_document.cpp word_document.h
        word_list.cpp word_list.h
        workbook.cpp workbook.h
        xml_reader.cpp xml_reader.h
        zstd_unpacking.cpp zstd_unpacking.h
    USES CardMatch::io Qt6::Core
    PRIVATELY_USES
        CardMatch::photos CardMatch::sound_files Iconv::Iconv PkgConfig::uchardet ${CSV_LIBRARY})
target_include_directories(card_match_wordlists SYSTEM PRIVATE
    ${PROTOZERO_INCLUDE_DIR} ${list_parsers_INCLUDE_DIRS})
