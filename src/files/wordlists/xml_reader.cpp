#include "xml_reader.h"

#include "refusals.h"
#include "word_list.h"

namespace cardmatch {

void XmlReader::RationedBuffer::beginToken() {
    constexpr qint64 longestToken = 1'000'000;
    ration_ = longestToken;
}

qint64 XmlReader::RationedBuffer::readData(char* data, qint64 size) {
    if (isExhausted()) {
        return -1;
    }
    const qint64 count = QBuffer::readData(data, size);
    ration_ -= count;
    return count;
}

XmlReader::XmlReader(const QByteArray& content, XmlAllowance& allowance) : allowance_(allowance) {
    buffer_.setData(content);
    buffer_.open(QIODevice::ReadOnly);
    xml_.setDevice(&buffer_);
    while (depth_ == 0) {
        advanceWithin(0);
    }
}

QString XmlReader::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = xml_.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

bool XmlReader::isSet(QStringView name) const {
    const QString value = attribute(name);
    return value == u"1" || value == u"true";
}

QString XmlReader::readText() {
    QString text;
    forEachChildAndText([] {},
                        [&](QStringView part) {
                            text += part;
                            if (text.size() > mostListBytes) {
                                throw tooLargeError(allowance_.source);
                            }
                        });
    return text;
}

bool XmlReader::advanceWithin(int depth) {
    buffer_.beginToken();
    const QXmlStreamReader::TokenType token = xml_.readNext();
    if (buffer_.isExhausted()) {
        throw tooComplexError(allowance_.source);
    }
    switch (token) {
    case QXmlStreamReader::EndElement:
        return --depth_ >= depth;
    case QXmlStreamReader::Characters:
        return true;
    case QXmlStreamReader::Invalid:
        throw damagedError(allowance_.source);
    case QXmlStreamReader::StartElement:
        ++depth_;
        break;
    default:
        break;
    }
    // Entities can swell a small file, and no program writes them into these formats.
    const bool declaresEntities = xml_.isDTD() && !xml_.entityDeclarations().isEmpty();
    if (--allowance_.elements < 0 || depth_ > deepestNesting || declaresEntities) {
        throw tooComplexError(allowance_.source);
    }
    return true;
}

} // namespace cardmatch
