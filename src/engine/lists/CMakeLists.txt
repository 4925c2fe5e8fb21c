card_match_library(lists
    SOURCES
        anki_notes.cpp
        cell_text.cpp cell_text.h
        column_choice.cpp
        column_names.cpp
        columns.h
        document.cpp document.h
        document_sheets.cpp
        file_columns.cpp
        formats.h
        heading.cpp
        html.cpp
        kvtml.cpp
        list_cards.cpp list_cards.h
        list_host.h
        list_notes.h
        list_text.cpp
        list_words.cpp list_words.h
        markup_reader.cpp markup_reader.h
        number_format.cpp number_format.h
        office_package.cpp office_package.h
        open_document.cpp
        pairing.cpp
        read_list.cpp read_list.h
        reading.cpp reading.h
        script.cpp script.h
        separators.cpp separators.h
        sheet.cpp sheet.h
        table_text.cpp table_text.h
        typed_text.cpp typed_text.h
        word_document.cpp
        workbook.cpp
    USES CardMatch::words)
