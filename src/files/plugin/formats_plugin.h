#pragma once

#include "decoder.h"
#include "list_parsers.h"
#include "mail_reader.h"
#include "qr_encoder.h"
#include "sound_remuxer.h"

#include <QObject>

namespace cardmatch {

/// All that needs a library which the window starts without. Each base class is an interface that
/// formatsPlugin() gives out, and any thread may call it.
class FormatsPlugin final : public QObject,
                            public PhotoDecoders,
                            public SoundRemuxer,
                            public ListParsers,
                            public MailReader,
                            public QrEncoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "cardmatch.Formats")

public:
    FormatsPlugin();

    std::unique_ptr<Decoder> openHeif(QFile& file) const override;
    std::unique_ptr<Decoder> openJpeg(QFile& file) const override;

    std::optional<SoundTrack> soundTrackOf(const QByteArray& file,
                                           const char* format) const override;

    Markup parseHtml(std::string text) const override;
    std::string renderMarkdown(const std::string& text) const override;
    std::string unpackZstd(std::string_view packed, std::size_t limit) const override;
    bool querySqlite(std::string& bytes, const char* query,
                     const std::function<bool(const Texts&)>& visit) const override;

    QList<MailPart> partsOfMail(const QByteArray& mail) const override;
    QImage qrCodeOf(const QByteArray& text) const override;
};

} // namespace cardmatch
