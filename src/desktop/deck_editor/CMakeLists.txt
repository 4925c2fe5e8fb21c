card_match_qt_library(deck_editor
    SOURCES
        deck_in_play.cpp deck_in_play.h
        deck_maker.cpp deck_maker.h
        deck_shelf.cpp deck_shelf.h
        draft_views.cpp draft_views.h
        drop_target.cpp drop_target.h
        import_job.cpp import_job.h
        library_dialog.cpp library_dialog.h
        list_options_form.cpp list_options_form.h
        pair_grid.cpp pair_grid.h
        preview_dialog.cpp preview_dialog.h
        trouble_view.cpp trouble_view.h
    USES CardMatch::deck_cards CardMatch::driver CardMatch::library CardMatch::widgets)
