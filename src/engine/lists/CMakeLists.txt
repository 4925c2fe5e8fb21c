card_match_library(lists
    SOURCES
        anki_notes.cpp anki_notes.h
        cell_text.cpp cell_text.h
        column_choice.cpp column_choice.h
        column_names.cpp column_names.h
        document.cpp document.h
        document_sheets.cpp document_sheets.h
        file_columns.cpp file_columns.h
        formats.h
        heading.cpp heading.h
        html.cpp html.h
        kvtml.cpp
        labelled_text.cpp labelled_text.h
        list_cards.cpp list_cards.h
        list_host.h
        list_notes.h
        list_text.cpp
        list_words.cpp list_words.h
        markdown.cpp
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
