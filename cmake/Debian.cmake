# Has CPack make a .deb of the game alone. Include it after Desktop.cmake.

# Debian demands an address. The project has none, and mail to .invalid goes nowhere.
set(CARD_MATCH_MAINTAINER "The Card Match developers <nobody@card-match.invalid>"
    CACHE STRING "The Maintainer field of the Debian package")

set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/card-match")
install(FILES LICENSE RENAME copyright DESTINATION "${doc_folder}" COMPONENT game)
configure_file(data/debian/changelog.in "${generated_data}/changelog" @ONLY)
card_match_install_compressed(changelog "${doc_folder}")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME card-match)
set(CPACK_PACKAGE_CONTACT "${CARD_MATCH_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card game of Concentration, also called Memory or Pairs")
set(CPACK_PACKAGE_DESCRIPTION "\
Turn two cards at a time and find all the pairs, on a board from two pairs
to two whole decks. Play by mouse, keyboard or screen reader, at your own
pace. It works offline, with no account, network or tracking.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};game;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Section "games" would oblige the program to be in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)

# dpkg-shlibdeps finds the linked libraries. These lists hold what is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hicolor-icon-theme, qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "desktop-file-utils, fonts-noto-color-emoji, libheif-plugin-libde265, \
qt6-speech-speechd-plugin, qt6-translations-l10n, qt6-wayland, shared-mime-info, \
speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "fonts-noto-cjk, fonts-noto-core, gnome-cards-data, kdegames-card-data | kdegames-card-data-kf5")

include(CPack)
