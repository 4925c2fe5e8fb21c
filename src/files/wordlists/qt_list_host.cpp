#include "format_libraries.h"
#include "sides.h"
#include "word_list.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <iconv.h>
#include <uchardet.h>

#include <cerrno>
#include <mutex>
#include <unordered_map>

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

std::vector<Texts> matchByQt(std::string_view pattern, std::string_view utf8, bool all) {
    thread_local std::unordered_map<std::string, QRegularExpression> compiled;
    QRegularExpression& expression = compiled[std::string(pattern)];
    if (expression.pattern().isEmpty()) {
        expression = QRegularExpression(QString::fromUtf8(pattern),
                                        QRegularExpression::UseUnicodePropertiesOption);
    }
    // Qt drops a byte order mark at the start, unless something comes before it.
    const QString text = QString::fromStdString(' ' + std::string(utf8)).remove(0, 1);
    std::vector<Texts> found;
    qsizetype done = 0;
    for (auto matches = expression.globalMatch(text);
         matches.hasNext() && (all || found.empty());) {
        const QRegularExpressionMatch match = matches.next();
        Texts& parts =
            found.emplace_back(1, text.sliced(done, match.capturedStart() - done).toStdString());
        for (int group = 0; group <= expression.captureCount(); ++group) {
            parts.push_back(match.captured(group).toStdString());
        }
        done = match.capturedEnd();
    }
    return found;
}

/// It hands out only so much for one token, which QXmlStreamReader would hold several times over,
/// and whose attributes it would compare before it says how many there are.
class XmlTokens final : public QBuffer {
public:
    explicit XmlTokens(std::string bytes) : bytes_(std::move(bytes)) {
        setData(QByteArray::fromRawData(bytes_.data(), std::ssize(bytes_)));
        QBuffer::open(ReadOnly);
        xml_.setDevice(this);
    }

    MarkupToken next() {
        using enum MarkupToken::Kind;
        constexpr qint64 mostQuotes = 20'000;
        ration_ = limits::tagSize.most;
        quotes_ = mostQuotes;
        while (xml_.readNext() != QXmlStreamReader::Invalid && !xml_.isStartElement()) {
            if (xml_.isEndElement() || xml_.isCharacters()) {
                return {xml_.isEndElement() ? End : Text, xml_.text().toString().toStdString()};
            }
        }
        if (xml_.hasError()) {
            return {std::min(ration_, quotes_) <= 0 ? Overlong : Broken};
        }
        MarkupToken token{Start, xml_.name().toString().toStdString()};
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            token.attributes.emplace_back(attribute.name().toString().toStdString(),
                                          attribute.value().toString().toStdString());
        }
        token.attributes.resize(token.attributes.size() + xml_.namespaceDeclarations().size());
        return token;
    }

protected:
    qint64 readData(char* data, qint64 size) override {
        const qint64 count = std::min(ration_, quotes_) <= 0 ? -1 : QBuffer::readData(data, size);
        ration_ -= std::max<qint64>(count, 0);
        quotes_ -= std::count_if(data, data + std::max<qint64>(count, 0),
                                 [](char byte) { return byte == '"' || byte == '\''; });
        return count;
    }

private:
    std::string bytes_;
    QXmlStreamReader xml_;
    qint64 ration_ = 0;
    qint64 quotes_ = 0;
};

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

void useQtForLists() {
    static std::once_flag once;
    std::call_once(once, [] {
        ListHost& host = listHost();
        host = {.match = matchByQt, .plain = plainText, .decode = decodeText};
        host.decompose = [](const std::string& text) {
            return QString::fromStdString(text)
                .normalized(QString::NormalizationForm_D)
                .toStdString();
        };
        host.parseXml = [](std::string bytes) -> Markup {
            return std::bind_front(&XmlTokens::next, std::make_shared<XmlTokens>(std::move(bytes)));
        };
        host.parseHtml = [](std::string text) {
            return formatsPlugin().parseHtml(std::move(text));
        };
        host.renderMarkdown = [](const std::string& text) {
            return formatsPlugin().renderMarkdown(text);
        };
    });
}

} // namespace cardmatch
