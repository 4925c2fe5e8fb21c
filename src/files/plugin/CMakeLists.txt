find_package(JPEG REQUIRED)
pkg_check_modules(formats REQUIRED IMPORTED_TARGET
    gmime-3.0 gumbo libavcodec libavformat libavutil libheif>=1.14 libqrencode libzstd md4c-html
    sqlite3>=3.36)

card_match_plugin(card-match-formats
    SOURCES
        formats_plugin.cpp formats_plugin.h
        heif_decoder.cpp
        html_tokens.cpp
        jpeg_decoder.cpp
        list_parsers.cpp
        mail_parts.cpp
        qr_code.cpp
        sound_remuxing.cpp
    USES JPEG::JPEG PkgConfig::formats Qt6::Gui)

# It sees the headers of those whom it serves, and can call only what is inline in them.
target_include_directories(card-match-formats PRIVATE ../io ../photos
    $<TARGET_PROPERTY:card_match_lists,INTERFACE_INCLUDE_DIRECTORIES>)
if(NOT CARD_MATCH_SANITIZE AND NOT APPLE)
    target_link_options(card-match-formats PRIVATE LINKER:--no-undefined)
endif()
