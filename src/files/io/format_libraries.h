#pragma once

#include <QString>

#include <chrono>
#include <functional>
#include <optional>

class QFile;
class QImage;

namespace cardmatch {

struct DecodedPicture;
struct MarkupToken;

/// Is told about how many bytes a decoding will hold at its peak, and waits until they are free.
using MemoryClaim = std::function<void(qint64 bytes)>;

struct SoundTrack {
    QByteArray file;
    std::chrono::seconds length; ///< Rounded down.
};

/// All that needs a library which the window starts without. Any thread may call it.
class FormatLibraries {
public:
    virtual ~FormatLibraries() = default;

    // See decodePicture().
    virtual DecodedPicture decodeHeif(QFile& file, const MemoryClaim& claim) const = 0;
    virtual DecodedPicture decodeJpeg(QFile& file, const MemoryClaim& claim) const = 0;

    /// Copies the first sound track, without encoding it again, to a file that holds nothing else.
    /// Both have the `format`, which is FFmpeg's name for it. Nothing if the file is damaged.
    virtual std::optional<SoundTrack> soundTrackOf(const QByteArray& file,
                                                   const char* format) const = 0;

    // See ListHost.
    virtual std::function<MarkupToken()> parseHtml(std::string text) const = 0;
    virtual std::string renderMarkdown(const std::string& text) const = 0;

    /// Empty if the bytes are damaged. Past the limit, the result is one byte longer than that.
    virtual std::string unpackZstd(std::string_view packed, std::size_t limit) const = 0;

    /// Visits each row for as long as `visit` returns true. False if the database is damaged.
    virtual bool
    querySqlite(std::string& bytes, const char* query,
                const std::function<bool(const std::vector<std::string>&)>& visit) const = 0;

    /// The parts of a saved mail or a mailbox, with those of any mail that it forwards, by their
    /// file names. A message itself has none.
    using MailParts = std::vector<std::pair<QString, QByteArray>>;
    virtual MailParts partsOfMail(const QByteArray& mail) const = 0;

    /// One pixel for each module, with the margin that a reader needs. Null if it is too long.
    virtual QImage qrCodeOf(const QByteArray& text) const = 0;
};

/// The object of src/files/plugin, which stays loaded. Throws FileError if it cannot be loaded.
[[nodiscard]] const FormatLibraries& formatsPlugin();

} // namespace cardmatch
