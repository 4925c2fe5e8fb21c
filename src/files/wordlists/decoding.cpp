#include "decoding.h"

#include <QStringDecoder>

#include <iconv.h>
#include <uchardet.h>

#include <cerrno>
#include <memory>

namespace cardmatch {
namespace {

std::optional<std::string> decodedByQt(std::string_view bytes, const std::string& encoding) {
    // Without this flag, a broken letter at the very end would vanish.
    QStringDecoder decoder(encoding.c_str(), QStringDecoder::Flag::Stateless);
    return decoder.isValid() ? std::optional(QString(decoder(QByteArrayView(bytes))).toStdString())
                             : std::nullopt;
}

std::optional<std::string> decodedByIconv(std::string bytes, const std::string& encoding) {
    // Its own SHIFT_JIS lacks the \, ~ and ① that Windows writes.
    iconv_t opened = iconv_open(
        "UTF-8", qstricmp(encoding.c_str(), "Shift_JIS") == 0 ? "CP932" : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string utf8;
    const auto convert = [&](char** input, std::size_t* inputLeft) {
        std::array<char, 4096> buffer;
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool isValid =
            iconv(opened, input, inputLeft, &output, &room) != SIZE_MAX || errno == E2BIG;
        utf8.append(buffer.data(), output);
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
    return utf8;
}

std::optional<std::string> unicodeEncoding(QByteArrayView bytes) {
    // Without a byte order mark, Qt knows UTF-16 by its first character, if that is ASCII.
    const char16_t first = bytes.size() < 2 ? 0 : static_cast<uchar>(bytes[0] | bytes[1]);
    if (const auto marked = QStringConverter::encodingForData(bytes, first)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    return bytes.isValidUtf8() ? std::optional<std::string>("UTF-8") : std::nullopt;
}

std::string guessedEncoding(std::string_view bytes) {
    const auto* high = std::ranges::find_if(bytes, [](uchar byte) { return byte > 127; });
    const std::string_view sample =
        bytes.substr(std::max<std::ptrdiff_t>(high - bytes.begin() - 40, 0), 100'000);
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const std::string answer = uchardet_get_charset(detector.get());
    return answer.empty() ? "windows-1252" : answer;
}

} // namespace

std::optional<DecodedText> decodeText(std::string_view bytes,
                                      const std::optional<std::string>& encoding) {
    const std::optional<std::string> certain = encoding ? encoding : unicodeEncoding(bytes);
    const std::string name = certain ? *certain : guessedEncoding(bytes);
    auto text = QStringConverter::encodingForName(name.c_str())
                    ? std::nullopt
                    : decodedByIconv(std::string(bytes), name);
    text = text ? std::move(text) : decodedByQt(bytes, name); // The manual allows Qt's names too.
    return text ? std::optional(DecodedText{std::move(*text), name, !certain}) : std::nullopt;
}

} // namespace cardmatch
