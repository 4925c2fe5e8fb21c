add_subdirectory(cards)
add_subdirectory(table)
add_subdirectory(game)
add_subdirectory(contract)

if(CARD_MATCH_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets)

    add_subdirectory(play)
    add_subdirectory(art)
endif()
