#include "decoding.h"
#include "list_parsers.h"
#include "plugins.h"
#include "sides.h"
#include "word_list.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <mutex>
#include <unordered_map>

namespace cardmatch {
namespace {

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
    const auto add = [&](const QRegularExpressionMatch& match) {
        Texts& parts =
            found.emplace_back(1, text.sliced(done, match.capturedStart() - done).toStdString());
        for (int group = 0; group <= expression.captureCount(); ++group) {
            parts.push_back(match.captured(group).toStdString());
        }
        done = match.capturedEnd();
    };
    if (all) {
        for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
            add(match);
        }
    } else if (const QRegularExpressionMatch match = expression.match(text); match.hasMatch()) {
        add(match);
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

void useQtForLists() {
    static std::once_flag once;
    std::call_once(once, [] {
        listHost() = {.match = matchByQt,
                      .plain = plainText,
                      .decompose =
                          [](const std::string& text) {
                              return QString::fromStdString(text)
                                  .normalized(QString::NormalizationForm_D)
                                  .toStdString();
                          },
                      .decode = decodeText,
                      .parseXml = [](std::string bytes) -> Markup {
                          return std::bind_front(&XmlTokens::next,
                                                 std::make_shared<XmlTokens>(std::move(bytes)));
                      },
                      .parseHtml =
                          [](std::string text) {
                              return formatsPlugin<ListParsers>().parseHtml(std::move(text));
                          },
                      .renderMarkdown =
                          [](const std::string& text) {
                              return formatsPlugin<ListParsers>().renderMarkdown(text);
                          }};
    });
}

} // namespace cardmatch
