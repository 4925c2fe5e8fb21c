card_match_qt_library(deck_editor
    SOURCES
        card_bar.cpp card_bar.h
        column_chooser.cpp column_chooser.h
        column_heading.cpp column_heading.h
        deck_in_play.cpp deck_in_play.h
        deck_maker.cpp deck_maker.h
        deck_shelf.cpp deck_shelf.h
        draft_keeper.cpp draft_keeper.h
        draft_model.cpp draft_model.h
        drop_target.cpp drop_target.h
        editor_dialog.cpp editor_dialog.h
        import_job.cpp import_job.h
        import_panel.cpp import_panel.h
        library_dialog.cpp library_dialog.h
        list_options_form.cpp list_options_form.h
        pair_grid.cpp pair_grid.h
        pair_table.cpp pair_table.h
        missed_pairs_view.cpp missed_pairs_view.h
    USES CardMatch::deck_cards CardMatch::driver CardMatch::library CardMatch::sound
        CardMatch::widgets)
