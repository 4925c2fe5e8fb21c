#include "decoding.h"

#include "sheet.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

namespace cardmatch {
namespace {

std::optional<QString> decodedByQt(const QByteArray& bytes, const QString& encoding) {
    // Without this flag, a broken letter at the very end would vanish.
    QStringDecoder decoder(encoding.toLatin1().constData(), QStringDecoder::Flag::Stateless);
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
}

std::optional<QString> decodedByIconv(QByteArray bytes, const QString& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.toLatin1().constData());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    QByteArray utf8;
    const auto convert = [&](char** input, std::size_t* inputLeft) {
        std::array<char, 4096> buffer;
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool isValid =
            iconv(opened, input, inputLeft, &output, &room) != SIZE_MAX || errno == E2BIG;
        utf8.append(buffer.data(), output - buffer.data());
        return isValid;
    };
    char* next = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
        if (!convert(&next, &left) && left > 0) {
            utf8.append("\uFFFD");
            ++next;
            --left;
        }
    }
    convert(nullptr, nullptr); // The last letter may be waiting for an accent.
    return QString::fromUtf8(utf8);
}

/// Nothing if no library knows the name. Each knows names that the other does not.
std::optional<QString> decodedAs(const QByteArray& bytes, const QString& encoding) {
    // Qt takes this name for IBM's code page 949, and people mean Windows'.
    const bool isKorean = encoding.compare("CP949", Qt::CaseInsensitive) == 0;
    const std::optional<QString> text = isKorean ? std::nullopt : decodedByQt(bytes, encoding);
    return text ? text : decodedByIconv(bytes, encoding);
}

std::optional<QString> unicodeEncoding(const QByteArray& bytes) {
    // Without a byte order mark, Qt knows UTF-16 by its first character, if that is ASCII.
    const char16_t first = bytes.size() < 2 ? 0 : static_cast<uchar>(bytes[0] | bytes[1]);
    if (const auto marked = QStringConverter::encodingForData(bytes, first)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    return bytes.isValidUtf8() ? std::optional<QString>("UTF-8") : std::nullopt;
}

QString guessedEncoding(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    const QString answer = QString::fromLatin1(uchardet_get_charset(detector.get()));
    if (answer == "SHIFT_JIS") {
        return "CP932"; // The same as Windows writes it. iconv's SHIFT_JIS lacks \, ~ and ①.
    }
    return answer.isEmpty() ? "windows-1252" : answer;
}

/// From a little before the first byte that is not ASCII, in step with UTF-16.
QByteArray sampleOf(const QByteArray& bytes, qsizetype length) {
    const auto* const high = std::ranges::find_if(bytes, [](uchar byte) { return byte > 127; });
    const qsizetype position = high == bytes.end() ? 0 : high - bytes.begin();
    return bytes.mid(std::max<qsizetype>(position - 40, 0) / 2 * 2, length);
}

/// The start of the word that has the most characters beyond ASCII.
QString tellingWord(const QString& text) {
    static const QRegularExpression betweenWords(R"([^A-Za-z\x{A1}-\x{10FFFF}]+)");
    const auto weight = [](const QString& word) {
        return std::pair(std::ranges::count_if(word, [](QChar c) { return c > u'\x7F'; }),
                         !word.isEmpty());
    };
    return std::ranges::max(text.split(betweenWords), {}, weight).left(20);
}

bool looksBinary(QStringView text) {
    const QStringView start = text.left(32'768);
    const auto controls = std::ranges::count_if(
        start, [](QChar c) { return c.unicode() < u' ' && !c.isSpace() && c != u'\x1A'; });
    return controls > start.size() / 50 + (start.contains(QChar::Null) ? 0 : 1);
}

QString wordAround(const QString& text, qsizetype position) {
    const auto inWord = [&](qsizetype at) { return text[at].isLetter() || text[at] > u'\x7F'; };
    qsizetype start = position;
    qsizetype end = position;
    while (start > 0 && inWord(start - 1)) {
        --start;
    }
    while (end < text.size() && inWord(end)) {
        ++end;
    }
    return excerpt(text.mid(start, end - start));
}

} // namespace

bool isKnownEncoding(const QString& name) {
    // iconv takes a name with no letter or digit for the locale's encoding.
    return name.contains(QRegularExpression("^[^/]*[A-Za-z0-9]")) && decodedAs({}, name);
}

std::optional<DecodedText> decodeText(const QByteArray& bytes,
                                      const std::optional<QString>& encoding) {
    const std::optional<QString> certain = encoding ? encoding : unicodeEncoding(bytes);
    DecodedText decoded{.encoding = certain ? *certain : guessedEncoding(sampleOf(bytes, 100'000)),
                        .sample = sampleOf(bytes, 400)};
    const std::optional<QString> text =
        certain ? decodedAs(bytes, decoded.encoding) : decodedByIconv(bytes, decoded.encoding);
    if (!text || looksBinary(*text)) {
        return std::nullopt;
    }
    decoded.text = *text;
    if (!certain) {
        decoded.doubt = ListMessages::tr("The file does not say its encoding, so %1 is a guess. If "
                                         "“%2” looks wrong, choose another (--encoding).")
                            .arg(decoded.encoding, sampleWord(decoded.sample, decoded.encoding));
    } else if (const qsizetype broken = text->indexOf(QChar::ReplacementCharacter); broken >= 0) {
        decoded.doubt = ListMessages::tr("Some letters, as in “%1”, are not valid %2. Choose "
                                         "another encoding (--encoding).")
                            .arg(wordAround(*text, broken), decoded.encoding);
    }
    return decoded;
}

QString sampleWord(const QByteArray& sample, const QString& encoding) {
    return tellingWord(decodedAs(sample, encoding).value_or(QString()));
}

QStringList usualEncodings() {
    return {"UTF-8",        "UTF-16LE",     "UTF-16BE",     "windows-1252", "windows-1250",
            "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-1256",
            "windows-1257", "windows-1258", "windows-874",  "macintosh",    "IBM850",
            "KOI8-R",       "Shift_JIS",    "GB18030",      "Big5",         "UHC"};
}

} // namespace cardmatch
