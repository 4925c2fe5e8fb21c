# Installs what a desktop needs beside the program: its menu entry, icon, file type, AppStream data
# and man page.

# The day of this version, in the two forms that AppStream and Debian's changelog want.
set(release_day 2026-12-25)
set(release_time "Fri, 25 Dec 2026 00:00:00 +0000")

# AppStream wants a reversed domain name. The project has none, and .invalid is reserved to say so.
set(appstream_id invalid.cardmatch.CardMatch)

set(generated_data "${PROJECT_BINARY_DIR}/data")

# card_match_install_compressed(FILE DESTINATION) installs a file of ${generated_data} as FILE.gz.
find_program(GZIP_PROGRAM gzip REQUIRED)
function(card_match_install_compressed name destination)
    set(file "${generated_data}/${name}")
    add_custom_command(OUTPUT "${file}.gz"
        COMMAND "${GZIP_PROGRAM}" -9 -n -c "${file}" > "${file}.gz"
        DEPENDS "${file}" VERBATIM)
    add_custom_target(compress-${name} ALL DEPENDS "${file}.gz")
    install(FILES "${file}.gz" DESTINATION "${destination}" COMPONENT game)
endfunction()

install(FILES data/card-match.desktop
    DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
install(FILES data/card-match.mime.xml RENAME card-match.xml
    DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT game)
install(FILES data/icons/card-match.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)

configure_file(data/card-match.metainfo.xml.in "${generated_data}/${appstream_id}.metainfo.xml" @ONLY)
install(FILES "${generated_data}/${appstream_id}.metainfo.xml"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT game)

# The man page is made by running the program.
if(NOT CMAKE_CROSSCOMPILING)
    set(man_template "${PROJECT_SOURCE_DIR}/data/card-match.6.in")
    set(man_writer "${PROJECT_SOURCE_DIR}/cmake/WriteManPage.cmake")
    add_custom_command(OUTPUT "${generated_data}/card-match.6"
        COMMAND "${CMAKE_COMMAND}" -D "program=$<TARGET_FILE:card-match>"
            -D "template=${man_template}" -D "output=${generated_data}/card-match.6"
            -D "version=${PROJECT_VERSION}" -D "release_day=${release_day}" -P "${man_writer}"
        DEPENDS card-match "${man_template}" "${man_writer}" VERBATIM)
    card_match_install_compressed(card-match.6 "${CMAKE_INSTALL_MANDIR}/man6")
endif()
