add_subdirectory(engine)

if(CARD_MATCH_GUI)
    add_subdirectory(files)
    add_subdirectory(paint)
    add_subdirectory(desktop)
    add_subdirectory(cli)
    add_subdirectory(app)
endif()
