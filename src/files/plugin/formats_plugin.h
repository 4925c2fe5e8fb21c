#pragma once

#include "decoder.h"
#include "list_host.h"

#include <QObject>

namespace cardmatch {

class FormatsPlugin final : public QObject, public FormatLibraries {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "cardmatch.Formats")

public:
    FormatsPlugin();

    DecodedPicture decodeHeif(QFile& file, const MemoryClaim& claim) const override;
    DecodedPicture decodeJpeg(QFile& file, const MemoryClaim& claim) const override;
    std::optional<SoundTrack> soundTrackOf(const QByteArray& file,
                                           const char* format) const override;
    Markup parseHtml(std::string text) const override;
    std::string renderMarkdown(const std::string& text) const override;
    std::string unpackZstd(std::string_view packed, std::size_t limit) const override;
    bool querySqlite(std::string& bytes, const char* query,
                     const std::function<bool(const Texts&)>& visit) const override;
    MailParts partsOfMail(const QByteArray& mail) const override;
    QImage qrCodeOf(const QByteArray& text) const override;
};

} // namespace cardmatch
