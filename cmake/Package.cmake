# Installs the library, for find_package(CardMatch) and CardMatch::contract.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/CardMatch")
set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/card-match")

install(TARGETS card_match_contract card_match_game card_match_table card_match_cards
    EXPORT CardMatch
    INCLUDES DESTINATION "${header_folder}")
install(FILES src/engine/contract/cs215pgm3.h src/engine/cards/card_deck.h
    src/engine/cards/playing_card.h
    DESTINATION "${header_folder}")

install(EXPORT CardMatch NAMESPACE CardMatch:: FILE CardMatchTargets.cmake
    DESTINATION "${package_folder}")
write_basic_package_version_file(CardMatchConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/CardMatchConfig.cmake "${PROJECT_BINARY_DIR}/CardMatchConfigVersion.cmake"
    DESTINATION "${package_folder}")
