card_match_qt_library(deck_editor
    SOURCES
        card_thumbnails.cpp card_thumbnails.h
        deck_in_play.cpp deck_in_play.h
        deck_maker.cpp deck_maker.h
        deck_menus.cpp deck_menus.h
        deck_shelf.cpp deck_shelf.h
        dialog_parts.cpp dialog_parts.h
        draft_model.cpp draft_model.h
        drop_target.cpp drop_target.h
        import_job.cpp import_job.h
        import_notes.cpp import_notes.h
        library_dialog.cpp library_dialog.h
        list_options_form.cpp list_options_form.h
        pair_editor.cpp pair_editor.h
        pair_grid.cpp pair_grid.h
        preview_dialog.cpp preview_dialog.h
        trouble_view.cpp trouble_view.h
    USES CardMatch::deck_cards CardMatch::driver CardMatch::library CardMatch::widgets)
