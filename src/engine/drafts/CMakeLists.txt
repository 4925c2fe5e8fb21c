card_match_library(drafts
    SOURCES
        draft.cpp draft.h
        draft_edits.cpp draft_edits.h
        draft_words.cpp draft_words.h
        keeping.cpp keeping.h
        library_index.cpp library_index.h
        saved_draft.cpp saved_draft.h
    USES CardMatch::lists)
